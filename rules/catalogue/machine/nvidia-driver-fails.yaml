id: nvidia-driver-fails
title: The NVIDIA driver does not answer; NVML gives error {driver.code}
summary: The NVIDIA driver answers with an error
severity: warning
subjects: [driver, gpu]
when:
  - driver.code
  - not:
      - driver.code ==999
      - os.container
  - any:
      - torch.build is cuda
      - tensorflow.build is cuda
      - jax.build is cuda
      - cuda.wheels
symptom: nvidia-smi fails
why: Error 8 is a power cable that is not attached, 11 a fault with interrupts, and 999 an error inside the driver.
fix:
  - advice: Run nvidia-smi, and read the NVRM lines in dmesg. Reboot, and if it remains, reinstall the driver.
refs:
  - https://github.com/NVIDIA/go-nvml/blob/main/pkg/nvml/nvml.h
examples:
  - {expect: predicted, given: {driver.code: "8", torch: 2.5.1, torch.build: cuda}}
  - {expect: predicted, given: {driver.code: "999", os.container: absent, torch: 2.5.1, torch.build: cuda}}
  - {expect: quiet, given: {driver.code: "999", os.container: docker, torch: 2.5.1, torch.build: cuda}}
  - {expect: quiet, given: {driver.code: absent, torch: 2.5.1, torch.build: cuda}}
