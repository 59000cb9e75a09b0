format: 2
id: nvidia-driver-not-loaded
title: The NVIDIA driver is not loaded
severity: error
subjects: [driver]
when:
  - driver.status is no-driver
  - any:
      - torch.build is cuda
      - tensorflow.build is cuda
      - jax.build is cuda
      - cuda.wheels
log:
  - regex: 'NVIDIA-SMI has failed because it couldn.{1,3}t communicate'
symptom: NVIDIA-SMI has failed because it couldn't communicate with the NVIDIA driver.
why: The driver is not installed, was not rebuilt after a kernel update, or is kept out by Secure Boot or nouveau.
fix:
  - advice: >-
      Install or reinstall the NVIDIA driver, then reboot. On Linux, take your distribution's, with DKMS and the
      kernel's headers, and under Secure Boot enroll the module's signing key.
    when: [os.family is linux]
  - advice: On Windows, install or reinstall the NVIDIA driver, then reboot.
    when: [os.family is windows]
refs:
  - https://github.com/GoogleCloudPlatform/compute-gpu-installation/pull/18
  - https://github.com/gridhead/nvidia-auto-installer-for-fedora-linux/issues/75
examples:
  - {expect: predicted, given: {driver.status: no-driver, torch: 2.5.1, torch.build: cuda}}
  - {expect: quiet, given: {driver.status: no-hardware, torch: 2.5.1, torch.build: cuda}}
  - {expect: likely, given: {}, log: "NVIDIA-SMI has failed because it couldn't communicate with the NVIDIA driver."}
