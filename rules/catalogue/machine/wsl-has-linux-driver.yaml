id: wsl-has-linux-driver
title: A Linux NVIDIA driver hides the one that WSL gets from Windows
severity: error
subjects: [driver, os]
when:
  - driver.library_fit is foreign
  - any:
      - torch.build is cuda
      - tensorflow.build is cuda
      - jax.build is cuda
      - cuda.wheels
symptom: no CUDA-capable device is detected
why: Under WSL the GPU is reached only through the libcuda in /usr/lib/wsl/lib. The cuda package brings a Linux driver.
fix:
  - advice: Remove the package that holds {driver.library_path}. For a toolkit, install cuda-toolkit, which has no driver.
  - advice: Put /usr/lib/wsl/lib first on LD_LIBRARY_PATH.
refs:
  - https://docs.nvidia.com/cuda/wsl-user-guide/index.html
  - https://github.com/NVIDIA/cuml/issues/6218
examples:
  - {expect: predicted, given: {driver.library_fit: foreign, torch: 2.5.1, torch.build: cuda}}
  - {expect: quiet, given: {driver.library_fit: same, torch: 2.5.1, torch.build: cuda}}
