format: 2
id: intel-gpu-driver-missing
title: Intel's GPU driver is not all here, so {gpu.name} sits unused
summary: Intel's GPU driver is not all here, so the GPU sits unused
severity: warning
subjects: [driver, gpu, torch]
when:
  - gpu.vendor is intel
  - driver.intel_status is no-library|no-device
  - torch.build is xpu
symptom: XPU device count is zero!
why: torch's wheels bring the SYCL runtime, but not the kernel's driver or the Level Zero driver.
fix:
  - advice: Install Intel's compute runtime, which has libze_intel_gpu.so.1.
    when: [driver.intel_status is no-library]
  - advice: Start the container with --device /dev/dri.
    when: [driver.intel_status is no-device, os.container]
  - advice: Install a kernel whose i915 or xe driver knows this GPU.
    when: [driver.intel_status is no-device, no os.container]
refs:
  - https://docs.pytorch.org/docs/2.16/notes/get_start_xpu.html
  - https://github.com/intel/intel-extension-for-pytorch/issues/287
examples:
  - {expect: predicted, given: {gpu.vendor: intel, driver.intel_status: no-library, torch: 2.8.0, torch.build: xpu}}
  - {expect: quiet, given: {gpu.vendor: intel, driver.intel_status: ok, torch: 2.8.0, torch.build: xpu}}
