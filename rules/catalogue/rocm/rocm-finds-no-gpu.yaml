format: 3
id: rocm-finds-no-gpu
title: ROCm finds no AMD GPU
severity: error
log_suffices: true
subjects: [gpu, driver, torch]
when:
  - driver.amd_status is blocked
  - any:
      - torch.build is rocm
      - tensorflow.build is rocm
      - jax.build is rocm
log:
  - No HIP GPUs are available
  - Unable to open /dev/kfd read-write
  - ROCk module is NOT loaded
why: ROCm needs the amdgpu driver and access to /dev/kfd and /dev/dri.
fix:
  - advice: >-
      Join the render and video groups and log in again. Start a container with --device /dev/kfd --device /dev/dri.
  - advice: If the GPU is from NVIDIA, install a CUDA build.
    when:
      - not: [driver.amd_status is blocked]
refs:
  - https://github.com/ROCm/rocm-install-on-linux/blob/develop/docs/how-to/docker.rst
  - https://github.com/ollama/ollama/blob/main/docs/troubleshooting.mdx
examples:
  - {expect: confirmed, given: {}, log: "No HIP GPUs are available"}
  - {expect: confirmed, given: {}, log: "Unable to open /dev/kfd read-write"}
  - {expect: confirmed, given: {}, log: "ROCk module is NOT loaded"}
  - {expect: predicted, given: {driver.amd_status: blocked, torch: 2.5.1, torch.build: rocm}}
  - {expect: quiet, given: {driver.amd_status: ok, torch: 2.5.1, torch.build: rocm}}
  - {expect: quiet, given: {}}
