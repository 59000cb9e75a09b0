id: transformers-rejects-requirement
title: A version check through transformers refuses an installed package
severity: error
needs_log: true
subjects: [transformers]
log:
  - regex: 'Error: (?P<package>(transformers|datasets|accelerate|peft|trl|numpy|safetensors|regex|bitsandbytes|deepspeed|vllm|torch|packaging|tqdm))[<>=!]\S+ is required for a normal functioning of this module'
symptom: "ImportError: numpy>=1.17,<2.0 is required for a normal functioning of this module, but found numpy==2.0.0."
why: transformers, and projects such as LLaMA-Factory, check versions when they start.
fix:
  - advice: Install the range that the message names.
refs:
  - transformers/utils/versions.py in the transformers 4.57.1 wheel
examples:
  - expect: confirmed
    given: {}
    log: "ImportError: numpy>=1.17,<2.0 is required for a normal functioning of this module, but found numpy==2.0.0."
  - {expect: quiet, given: {}}
