# The libraries that a package opens by its own code when it first uses a GPU. docs/gpus.md explains the columns.
source:
  - what TryDlopenCUDALibraries asks the loader for, in the wheels of TensorFlow 2.10.1, 2.13.1, 2.16.2, 2.18.0 and 2.22.1
  - _check_cuda_versions and _load_nvidia_libraries in jax-cuda12-pjrt 0.12.1, and the library in jax-rocm7-pjrt 0.12.0
  - the libraries in the wheels of onnxruntime-gpu 1.32.0, and of CTranslate2 4.4.0, 4.6.0 and 4.9.5
  - https://github.com/OpenNMT/CTranslate2/blob/master/CHANGELOG.md
rows:
  - key: tensorflow
    releases: ">=2.18,<2.23"
    cuda: "12"
    driver: libcuda.so.1
    opener: tensorflow/libtensorflow_framework.so.2
    opens: [libcudart.so.12, libcublas.so.12, libcublasLt.so.12, libcufft.so.11, libcusolver.so.11, libcusparse.so.12,
            libcudnn.so.9]
    extra: and-cuda
  - key: tensorflow
    releases: ">=2.15,<2.18"
    cuda: "12"
    driver: libcuda.so.1
    opener: tensorflow/libtensorflow_framework.so.2
    opens: [libcudart.so.12, libcublas.so.12, libcublasLt.so.12, libcufft.so.11, libcusolver.so.11, libcusparse.so.12,
            libcudnn.so.8]
    extra: and-cuda
  - key: tensorflow
    releases: ">=2.10,<2.14"
    cuda: "11"
    driver: libcuda.so.1
    opener: tensorflow/libtensorflow_framework.so.2
    opens: [libcudart.so.11.0, libcublas.so.11, libcublasLt.so.11, libcufft.so.10, libcurand.so.10, libcusolver.so.11,
            libcusparse.so.11, libcudnn.so.8]
    advice: Install CUDA 11.8 and cuDNN 8, and put their folders on LD_LIBRARY_PATH.

  - key: jax
    releases: ">=0.4.31,<0.13"
    cuda: "12"
    driver: libcuda.so.1
    opener: jax_plugins/xla_cuda12/xla_cuda_plugin.so
    opens: [libcudart.so.12, libcublas.so.12, libcufft.so.11, libcusparse.so.12, libcupti.so.12, libcudnn.so.9]
    extra: cuda12
  - key: jax
    releases: ">=0.4.31,<0.13"
    cuda: "13"
    driver: libcuda.so.1
    opener: jax_plugins/xla_cuda13/xla_cuda_plugin.so
    opens: [libcudart.so.13, libcublas.so.13, libcufft.so.12, libcusparse.so.12, libcupti.so.13, libcudnn.so.9]
    extra: cuda13
  - key: jax
    releases: ">=0.4.31"
    opener: jax_plugins/xla_rocm*/xla_rocm_plugin.so
    advice: Install the ROCm that JAX's plugin was built for, or the plugin for the ROCm that is installed.

  - key: onnxruntime-gpu
    releases: ">=1.21"
    driver: libcuda.so.1
    opener: onnxruntime/capi/libonnxruntime_providers_cuda.so
    extra: cuda,cudnn
    advice: Then call onnxruntime.preload_dlls() before making a session.
  - key: onnxruntime-gpu
    releases: "<1.21"
    driver: libcuda.so.1
    opener: onnxruntime/capi/libonnxruntime_providers_cuda.so
    advice: Install the CUDA and cuDNN of those major versions, and put their folders on LD_LIBRARY_PATH.

  - key: ctranslate2
    releases: ">=4.6.3,<5"
    driver: libcuda.so.1
    opener: ctranslate2.libs/libctranslate2-*
    opener_holds: libcublas.so.12
    opens: [libcublas.so.12]
    advice: Install nvidia-cublas-cu12, and put its lib folder on LD_LIBRARY_PATH.
  - key: ctranslate2
    releases: ">=4.5,<4.6.3"
    driver: libcuda.so.1
    opener: ctranslate2.libs/libctranslate2-*
    opener_holds: libcublas.so.12
    opens: [libcublas.so.12, libcudnn_ops.so.9, libcudnn_cnn.so.9]
    advice: Install nvidia-cublas-cu12 and nvidia-cudnn-cu12 9, and put their lib folders on LD_LIBRARY_PATH.
  - key: ctranslate2
    releases: ">=4,<4.5"
    driver: libcuda.so.1
    opener: ctranslate2.libs/libctranslate2-*
    opener_holds: libcublas.so.12
    opens: [libcublas.so.12, libcudnn_ops_infer.so.8, libcudnn_cnn_infer.so.8]
    advice: Install nvidia-cublas-cu12 and nvidia-cudnn-cu12 8, and put their lib folders on LD_LIBRARY_PATH.
