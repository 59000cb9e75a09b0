format: 2
id: nvidia-driver-lacks-libcuda
title: The NVIDIA driver works, but its libcuda is not here
severity: warning
subjects: [driver, cuda]
when:
  - driver.status is ok
  - no driver.library_path
  - gpu.vendor is nvidia
  - any:
      - torch.build is cuda
      - tensorflow.build is cuda
      - jax.build is cuda
      - cuda.wheels
symptom: Found no NVIDIA driver on your system
why: nvidia-smi needs only the driver's management library. CUDA programs need libcuda, which is installed apart from it.
fix:
  - advice: Start the container with `compute` in NVIDIA_DRIVER_CAPABILITIES.
    when: [os.container]
  - advice: Install the driver's compute libraries, at the driver's own version.
    when: [no os.container]
refs:
  - https://github.com/NVIDIA/cloud-native-docs/blob/main/container-toolkit/docker-specialized.md
examples:
  - {expect: predicted, given: {driver.status: ok, driver.library_path: absent, gpu.vendor: nvidia, torch: 2.5.1, torch.build: cuda}}
  - {expect: quiet, given: {driver.status: ok, driver.library_path: /usr/lib/libcuda.so.580.178.04}}
  - {expect: quiet, given: {driver.status: no-hardware, driver.library_path: absent}}
