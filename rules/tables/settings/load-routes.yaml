# The compiled files that using each package opens, as patterns under its site folder. docs/binaries.md explains.
source: the files that real imports of each package map
rows:
  - {key: numpy, entries: [numpy/*core/_multiarray_umath.*so, numpy/linalg/_umath_linalg.*so]}
  - key: scipy
    entries: [scipy/_lib/_ccallback_c.*so, scipy/linalg/_flapack.*so, scipy/sparse/_sparsetools.*so,
              scipy/special/_ufuncs.*so, scipy/special/_ufuncs_cxx.*so, scipy/spatial/_ckdtree.*so,
              scipy/spatial/_distance_pybind.*so, scipy/fft/_pocketfft/pypocketfft.*so]
  - {key: pandas, entries: [pandas/_libs/interval.*so, pandas/_libs/window/aggregations.*so]}
  - {key: scikit-learn, entries: [sklearn/__check_build/_check_build.*so, sklearn/utils/_openmp_helpers.*so]}
  - {key: pyarrow, entries: [pyarrow/lib.*so]}
  - {key: h5py, entries: [h5py/_errors.*so, h5py/defs.*so]}
  - {key: pillow, entries: [PIL/_imaging.*so]}
  - {key: opencv-python, entries: [cv2/cv2.*so]}
  - {key: numba, entries: [numba/_dispatcher.*so]}
  - {key: tokenizers, entries: [tokenizers/tokenizers.*so]}
  - {key: onnxruntime, entries: [onnxruntime/capi/onnxruntime_pybind11_state.*so]}
  - {key: jaxlib, entries: [jaxlib/xla_extension.so, jaxlib/_jax.so]}
  - key: torch
    global: [torch/lib/libtorch_global_deps.so]
    entries: [torch/_C.*so]
    rescues_in: torch/__init__.py
    rescues_anyway_if: /proc/self/maps
  - {key: torchvision, after: torch, optional: [torchvision/_C.*so, torchvision/_C_stable.*so]}
  - {key: torchaudio, after: torch, entries: [torchaudio/lib/libtorchaudio.*so]}
  - {key: torchtext, after: torch, entries: [torchtext/lib/libtorchtext.so]}
  - {key: flash-attn, after: torch, entries: [flash_attn_2_cuda.*so, flash_attn_cuda.*so]}
  - {key: xformers, after: torch, optional: [xformers/_C.*so]}
  - key: vllm
    after: torch
    optional: [vllm/_C.*so, vllm/_C_stable_libtorch.*so, vllm/_moe_C*.so, vllm/vllm_flash_attn/_vllm_fa2_C.*so]
  - {key: mmcv, after: torch, optional: [mmcv/_ext.*so]}
  - {key: torch-scatter, after: torch, entries: [torch_scatter/_scatter_cpu.*so]}
  - key: tensorflow
    global: [tensorflow/libtensorflow_framework.so.2, tensorflow/libtensorflow_cc.so.2,
             tensorflow/python/_pywrap_tensorflow_internal.so]
    entries: [tensorflow-plugins/*.so]
  - {key: tensorflow-text, after: tensorflow, entries: [tensorflow_text/python/ops/_regex_split_ops.so]}
