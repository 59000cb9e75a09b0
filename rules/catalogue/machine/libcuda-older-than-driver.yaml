id: libcuda-older-than-driver
title: The libcuda that loads, {driver.library}, is older than the NVIDIA driver, {driver.version}
summary: The libcuda that loads is older than the NVIDIA driver
severity: error
subjects: [driver]
when:
  - driver.library_fit is older
  - driver.status is ok
  - any:
      - torch.build is cuda
      - tensorflow.build is cuda
      - jax.build is cuda
      - cuda.wheels
log:
  - system has unsupported display driver / cuda driver combination
why: >-
  An image's cuda-compat package is for hosts with an older driver. On a newer one it hides the driver's own libcuda,
  while nvidia-smi still works.
fix:
  - advice: >-
      Take the folder of the old libcuda {driver.library_path} off LD_LIBRARY_PATH, or out of /etc/ld.so.conf.d and run
      ldconfig.
  - advice: If it is not from cuda-compat, reinstall the driver so that all its packages have one version, and reboot.
refs:
  - https://github.com/gpustack/gpustack/issues/4678
  - https://github.com/NVIDIA/nvidia-container-toolkit/blob/main/cmd/nvidia-cdi-hook/cudacompat/cudacompat.go
examples:
  - {expect: predicted, given: {driver.library_fit: older, driver.status: ok, torch: 2.5.1, torch.build: cuda}}
  - {expect: quiet, given: {driver.library_fit: same, driver.status: ok, torch: 2.5.1, torch.build: cuda}}
  - {expect: quiet, given: {driver.library_fit: older, driver.status: mismatch, torch: 2.5.1, torch.build: cuda}}
  - {expect: likely, given: {}, log: "Error 803: system has unsupported display driver / cuda driver combination"}
