id: transformers-needs-token-tensors
title: The model's own generation code is too old for transformers {transformers}
severity: error
needs_log: true
subjects: [transformers]
when:
  - transformers >=4.43
log:
  - regex: '''GenerationConfig'' object has no attribute ''_(eos|pad|bos)_token_tensor'''
symptom: "AttributeError: 'GenerationConfig' object has no attribute '_eos_token_tensor'"
why: From 4.43, generate() sets up these attributes, and code that goes around it does not.
fix:
  - install: transformers <4.43
  - advice: Upgrade the package or the model code in the traceback.
refs:
  - transformers/generation/utils.py in the transformers 4.42.4 and 4.43.0 wheels
examples:
  - expect: confirmed
    given: {transformers: 4.43.0}
    log: "AttributeError: 'GenerationConfig' object has no attribute '_eos_token_tensor'"
  - expect: quiet
    given: {transformers: 4.42.4}
    log: "AttributeError: 'GenerationConfig' object has no attribute '_eos_token_tensor'"
