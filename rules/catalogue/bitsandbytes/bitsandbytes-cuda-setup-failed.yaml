id: bitsandbytes-cuda-setup-failed
title: bitsandbytes cannot load its CUDA library
severity: error
needs_log: true
subjects: [bitsandbytes, cuda]
log:
  - regex: 'CUDA Setup failed despite (GPU|CUDA) being available'
  - regex: 'libbitsandbytes_cpu\.so: undefined symbol: c\w+'
  - regex: '''NoneType'' object has no attribute ''c(de)?quantize_blockwise_\w+'''
symptom: CUDA Setup failed despite GPU being available.
why: >-
  Either the wheel has no library for this CUDA or system, or a CUDA library that it needs is not found. Old
  releases search the environment's variables for a toolkit, and often miss.
fix:
  - advice: Upgrade bitsandbytes. If it still fails, python -m bitsandbytes names the missing library.
refs:
  - https://github.com/bitsandbytes-foundation/bitsandbytes/blob/0.45.0/bitsandbytes/cextension.py
  - bitsandbytes/cextension.py in the bitsandbytes 0.45.0 wheel
examples:
  - {expect: quiet, given: {}}
  - {expect: confirmed, given: {}, log: "CUDA Setup failed despite GPU being available."}
  - {expect: confirmed, given: {}, log: "libbitsandbytes_cpu.so: undefined symbol: cget_col_row_stats"}
  - expect: confirmed
    given: {}
    log: "AttributeError: 'NoneType' object has no attribute 'cdequantize_blockwise_fp32'"
