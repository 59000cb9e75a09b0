id: bitsandbytes-has-no-backend
title: bitsandbytes has no backend for this machine
severity: error
needs_log: true
subjects: [bitsandbytes]
log:
  - CUDA is required but not available for bitsandbytes
  - regex: 'Configured (ROCm|XPU) binary not found at'
  - are supported by the bitsandbytes version you have installed
  - available_devices.discard("cpu")
why: Older releases run only on NVIDIA GPUs, and each wheel has libraries for only some releases of ROCm.
fix:
  - install: bitsandbytes >=0.50
    advice: With an NVIDIA GPU, check that torch.cuda.is_available() is true.
  - advice: Load the model without load_in_4bit or load_in_8bit.
refs:
  - transformers/integrations/bitsandbytes.py in the transformers 4.57.1 wheel
  - bitsandbytes/cextension.py in the bitsandbytes 0.48.1 wheel
  - https://github.com/huggingface/transformers/issues/36949
examples:
  - {expect: confirmed, given: {}, log: "CUDA is required but not available for bitsandbytes"}
  - expect: confirmed
    given: {}
    log: "RuntimeError: Configured ROCm binary not found at /v/bitsandbytes/libbitsandbytes_rocm64.so"
  - {expect: quiet, given: {}}
  - {expect: confirmed, given: {}, log: "are supported by the bitsandbytes version you have installed"}
  - {expect: confirmed, given: {}, log: "available_devices.discard(\"cpu\")"}
