id: driver-lacks-nvml-function
title: The NVIDIA driver is too old for a function that the code calls
severity: error
needs_log: true
subjects: [driver]
log:
  - regex: 'libnvidia-ml\.so[.\d]*: undefined symbol: nvml\w+|driver_api\.cpp.*Can.t find nvml\w+'
symptom: "RuntimeError: Can't find nvmlDeviceGetNvLinkRemoteDeviceType: /l/libnvidia-ml.so.1: undefined symbol: nvmlDeviceGetNvLinkRemoteDeviceType"
why: NVML comes with the driver, and the forward-compatibility package does not replace it.
fix:
  - advice: Update the NVIDIA driver.
  - advice: Install an older release of the package in the traceback, or of nvidia-ml-py if that is the caller.
refs:
  - https://github.com/openucx/ucc/issues/496
  - https://github.com/unslothai/unsloth/issues/2049
examples:
  - expect: confirmed
    given: {}
    log: "RuntimeError: Can't find nvmlDeviceGetNvLinkRemoteDeviceType: /l/libnvidia-ml.so.1: undefined symbol: nvmlDeviceGetNvLinkRemoteDeviceType"
  - {expect: quiet, given: {}}
