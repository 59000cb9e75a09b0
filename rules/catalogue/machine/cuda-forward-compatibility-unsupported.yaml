format: 3
id: cuda-forward-compatibility-unsupported
title: A libcuda newer than the loaded driver is in use, which this GPU does not allow
severity: error
log_suffices: true
subjects: [driver, cuda]
when:
  - driver.library_fit is refused
  - driver.status is ok
  - any:
      - torch.build is cuda
      - tensorflow.build is cuda
      - jax.build is cuda
      - cuda.wheels
log:
  - forward compatibility was attempted on non supported HW
  - CUDA_ERROR_COMPAT_NOT_SUPPORTED_ON_DEVICE
why: >-
  Either the driver was updated without a reboot, or a container's cuda-compat package is standing in for an older
  host driver, which GeForce cards do not allow.
fix:
  - advice: After a driver update, reboot.
    when:
      - not: [driver.status is ok]
  - advice: >-
      In a container, update the host's driver, use an image with an older CUDA, or remove cuda-compat from the image
      or from the library path.
refs:
  - https://github.com/microsoft/onnxruntime/issues/21435
  - https://github.com/DeepVAC/TorchPod/issues/43
  - https://github.com/Haidra-Org/horde-worker-reGen/issues/349
examples:
  - {expect: confirmed, given: {}, log: "forward compatibility was attempted on non supported HW"}
  - {expect: confirmed, given: {}, log: "CUDA_ERROR_COMPAT_NOT_SUPPORTED_ON_DEVICE"}
  - {expect: confirmed, given: {driver.library_fit: newer}, log: "CUDA_ERROR_COMPAT_NOT_SUPPORTED_ON_DEVICE"}
  - {expect: predicted, given: {driver.library_fit: refused, driver.status: ok, torch: 2.5.1, torch.build: cuda}}
  - {expect: quiet, given: {driver.library_fit: newer, driver.status: ok, torch: 2.5.1, torch.build: cuda}}
  - {expect: quiet, given: {}}
