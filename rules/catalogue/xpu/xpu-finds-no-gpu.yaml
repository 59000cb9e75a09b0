format: 3
id: xpu-finds-no-gpu
title: torch cannot open an Intel GPU
severity: error
log_suffices: true
subjects: [gpu, driver, torch]
when:
  - driver.intel_status is blocked
  - torch.build is xpu
log:
  - "RuntimeError: No XPU devices are available"
why: It needs Intel's GPU driver, and on Linux access to the GPU's file in /dev/dri.
fix:
  - advice: Join the render group and log in again. Start a container with --device /dev/dri.
    when: [os.family is linux]
  - advice: Install Intel's GPU driver, with its Level Zero library.
    when:
      - not: [driver.intel_status is blocked|ok]
refs:
  - https://github.com/intel/intel-extension-for-pytorch/issues/625
  - https://github.com/intel/torch-xpu-ops/issues/4787
examples:
  - {expect: predicted, given: {driver.intel_status: blocked, torch: 2.8.0, torch.build: xpu}}
  - {expect: confirmed, given: {}, log: "RuntimeError: No XPU devices are available"}
  - {expect: quiet, given: {driver.intel_status: ok, torch: 2.8.0, torch.build: xpu}}
