id: transformers-rotary-seq-len-removed
title: The model code is too old for the rotary embedding of transformers {transformers}
severity: error
needs_log: true
subjects: [transformers]
when:
  - transformers >=4.39
log:
  - regex: 'RotaryEmbedding\.forward\(\) got an unexpected keyword argument ''seq_len'''
symptom: "TypeError: LlamaRotaryEmbedding.forward() got an unexpected keyword argument 'seq_len'"
why: From 4.39 it takes position ids in place of a length.
fix:
  - install: transformers <4.38
  - advice: Upgrade the package or the model code in the traceback.
refs:
  - transformers/models/llama/modeling_llama.py in the transformers 4.38.2 and 4.39.0 wheels
examples:
  - expect: confirmed
    given: {transformers: 4.39.0}
    log: "TypeError: LlamaRotaryEmbedding.forward() got an unexpected keyword argument 'seq_len'"
  - expect: quiet
    given: {transformers: 4.37.2}
    log: "TypeError: LlamaRotaryEmbedding.forward() got an unexpected keyword argument 'seq_len'"
