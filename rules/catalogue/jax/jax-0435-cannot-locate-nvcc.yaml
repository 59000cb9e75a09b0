id: jax-0435-cannot-locate-nvcc
title: JAX 0.4.35 fails at import while looking for the nvcc wheel
severity: error
subjects: [jax, nvidia-cuda-nvcc-cu12]
when:
  - jax ==0.4.35
  - nvidia-cuda-nvcc-cu12 >=12.9
log:
  - cuda_nvcc_path = pathlib.Path(cuda_nvcc.__file__).parent
symptom: "TypeError: expected str, bytes or os.PathLike object, not NoneType"
why: It takes the path of nvidia.cuda_nvcc, which has none in the releases of that wheel that lack an __init__.py.
fix:
  - install: [jax >=0.4.36, jaxlib >=0.4.36]
  - advice: Set CUDA_ROOT to the folder nvidia/cuda_nvcc in site-packages.
refs:
  - https://github.com/jax-ml/jax/pull/24684
  - https://github.com/jax-ml/jax/blob/jax-v0.4.35/jax/_src/lib/__init__.py
  - by experiment, with nvidia-cuda-nvcc-cu12 12.8.93 and 12.9.41
examples:
  - {expect: likely, given: {jax: 0.4.35}, log: "    cuda_nvcc_path = pathlib.Path(cuda_nvcc.__file__).parent"}
  - {expect: quiet, given: {jax: 0.4.36}, log: "    cuda_nvcc_path = pathlib.Path(cuda_nvcc.__file__).parent"}
  - {expect: likely, given: {}, log: "    cuda_nvcc_path = pathlib.Path(cuda_nvcc.__file__).parent"}
  - {expect: predicted, given: {jax: 0.4.35, nvidia-cuda-nvcc-cu12: 12.9.41}}
  - {expect: quiet, given: {jax: 0.4.35, nvidia-cuda-nvcc-cu12: 12.8.93}}
