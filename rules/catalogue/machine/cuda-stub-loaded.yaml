id: cuda-stub-loaded
title: The toolkit's stub is loaded in place of the NVIDIA driver library
severity: error
subjects: [driver, "env:LD_LIBRARY_PATH"]
when:
  - driver.stub
  # Without a GPU, people link the stub on purpose so that builds and imports succeed.
  - any:
      - driver.status is ok
      # NVML's stub often lies beside it.
      - all:
          - driver.module
          - gpu.vendor is nvidia
log:
  - CUDA driver is a stub library
why: The stub exists only to link against. Under the name libcuda.so.1 it hides the real driver.
fix:
  - advice: Delete {driver.stub}, or take its folder off LD_LIBRARY_PATH.
refs:
  - https://github.com/NVIDIA/warp/issues/219
  - https://github.com/numba/numba/issues/8985
examples:
  - {expect: predicted, given: {driver.stub: /usr/local/cuda/lib64/stubs/libcuda.so.1, driver.status: ok}}
  - {expect: quiet, given: {driver.stub: absent, driver.status: ok}}
  - {expect: predicted, given: {driver.stub: /stubs/libcuda.so.1, driver.module: 580.178.04, gpu.vendor: nvidia}}
  - {expect: quiet, given: {driver.stub: /stubs/libcuda.so.1, driver.status: no-hardware, driver.module: absent}}
  - {expect: likely, given: {}, log: "Error 34: CUDA driver is a stub library"}
