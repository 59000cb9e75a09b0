id: transformers-lacks-quantization
title: transformers {transformers} does not know the format of this model's weights
severity: error
needs_log: true
subjects: [transformers]
log:
  - regex: 'Error: Unknown quantization type, got \w+'
  - regex: 'GGUF model with architecture \S+ is not supported yet'
symptom: "ValueError: Unknown quantization type, got fp8 - supported types are: awq"
why: Quantization methods and GGUF architectures are added release by release.
fix:
  - install: transformers >{transformers}
    advice: The model's card says which release it needs.
  - advice: Upgrade transformers, or use a copy of the model that is not quantized.
refs:
  - transformers/quantizers/auto.py and modeling_gguf_pytorch_utils.py in the transformers 4.57.1 wheel
examples:
  - expect: confirmed
    given: {transformers: 1.0.0}
    log: "ValueError: Unknown quantization type, got fp8 - supported types are: awq"
  - expect: confirmed
    given: {transformers: 1.0.0}
    log: "ValueError: GGUF model with architecture qwen9 is not supported yet."
  - expect: quiet
    given: {}
    log: "Unknown quantization type, got fp8 - supported types are: awq. Hence, we will skip the quantization."
