id: amd-gpu-not-passed-in
title: The host's AMD GPU was not passed into this container or job
severity: warning
subjects: [driver, os]
when:
  - driver.amd_status is no-device
  - any:
      - torch.build is rocm
      - tensorflow.build is rocm
      - jax.build is rocm
symptom: No HIP GPUs are available
why: ROCm opens /dev/kfd, and the GPU's own file in /dev/dri.
fix:
  - advice: Start the container with --device /dev/kfd --device /dev/dri. On a cluster, ask the scheduler for a GPU.
refs:
  - https://github.com/ROCm/rocm-install-on-linux/blob/develop/docs/how-to/docker.rst
  - https://github.com/ROCm/ROCR-Runtime/blob/c7785a6d/libhsakmt/src/topology.c
examples:
  - {expect: predicted, given: {driver.amd_status: no-device, torch: 2.5.1, torch.build: rocm}}
  - {expect: quiet, given: {driver.amd_status: absent, torch: 2.5.1, torch.build: rocm}}
  - {expect: quiet, given: {driver.amd_status: no-device, torch: 2.5.1, torch.build: cuda, tensorflow: absent, jax: absent}}
