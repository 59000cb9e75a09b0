format: 3
id: container-lost-gpu
title: The container has lost access to its GPU
severity: error
log_suffices: true
subjects: [driver, os]
when:
  - driver.code ==999
  - os.container
  - any:
      - torch.build is cuda
      - tensorflow.build is cuda
      - jax.build is cuda
      - cuda.wheels
log:
  - "Failed to initialize NVML: Unknown Error"
why: >-
  Updating a container, which `systemctl daemon-reload` on the host also does, undoes the device access that NVIDIA's
  hook gave it.
fix:
  - advice: >-
      Recreate the container. To keep it from recurring, pass the /dev/nvidia* nodes with --device, or use Docker's
      cgroupfs driver.
refs:
  - https://github.com/NVIDIA/cloud-native-docs/blob/main/container-toolkit/troubleshooting.md
examples:
  - {expect: confirmed, given: {}, log: "Failed to initialize NVML: Unknown Error"}
  - {expect: predicted, given: {driver.code: "999", os.container: docker, torch: 2.5.1, torch.build: cuda}}
  - {expect: quiet, given: {driver.code: "999", os.container: absent, torch: 2.5.1, torch.build: cuda}}
  - {expect: quiet, given: {}}
