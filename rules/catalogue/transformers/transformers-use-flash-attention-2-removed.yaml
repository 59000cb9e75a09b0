id: transformers-use-flash-attention-2-removed
title: transformers {transformers} no longer takes use_flash_attention_2
severity: error
needs_log: true
subjects: [transformers]
when:
  - transformers >=4.53
log:
  - regex: '__init__\(\) got an unexpected keyword argument ''use_flash_attention_2'''
symptom: "TypeError: LlamaForCausalLM.__init__() got an unexpected keyword argument 'use_flash_attention_2'"
why: transformers 4.53 removed the argument.
fix:
  - advice: Pass attn_implementation="flash_attention_2".
  - install: transformers <4.53
refs:
  - transformers/modeling_utils.py in the transformers 4.52.4 and 4.53.0 wheels
examples:
  - expect: confirmed
    given: {transformers: 4.53.0}
    log: "TypeError: LlamaForCausalLM.__init__() got an unexpected keyword argument 'use_flash_attention_2'"
  - expect: quiet
    given: {transformers: 4.52.4}
    log: "TypeError: LlamaForCausalLM.__init__() got an unexpected keyword argument 'use_flash_attention_2'"
