format: 2
id: transformers-needs-accelerate
title: transformers needs accelerate, which is missing or too old
severity: error
needs_log: true
subjects: [transformers, accelerate]
log:
  - regex: 'Using the `?Trainer`? with `?PyTorch`? requires `?accelerate(?P<wanted>>=[\d.]*\d)?'
  - regex: 'Using .*device_map.* requires (Accelerate|`?accelerate)'
symptom: "ImportError: Using the `Trainer` with `PyTorch` requires `accelerate>=0.26.0`"
why: >-
  The Trainer and device_map depend on accelerate. transformers looks for it only at import, so restart Python after
  installing it.
fix:
  - install: "accelerate {log.wanted}"
    advice: Then restart Python.
  - install: accelerate
    advice: Then restart Python.
refs:
  - https://github.com/huggingface/transformers/blob/v4.40.0/src/transformers/training_args.py
  - https://github.com/huggingface/transformers/blob/v4.57.6/src/transformers/modeling_utils.py
examples:
  - {expect: confirmed, given: {}, log: "ImportError: Using the `Trainer` with `PyTorch` requires `accelerate>=0.26.0`"}
  - expect: confirmed
    given: {}
    log: "ImportError: Using `low_cpu_mem_usage=True` or a `device_map` requires Accelerate"
  - {expect: quiet, given: {}}
