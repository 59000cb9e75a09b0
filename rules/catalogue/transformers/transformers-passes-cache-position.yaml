id: transformers-passes-cache-position
title: The model code does not take cache_position, which transformers {transformers} passes
severity: error
needs_log: true
subjects: [transformers]
when:
  - transformers >=4.38
log:
  - regex: 'forward\(\) got an unexpected keyword argument ''cache_position'''
symptom: "TypeError: LlavaLlamaForCausalLM.forward() got an unexpected keyword argument 'cache_position'"
why: From 4.38, generate() passes it to Llama and to its subclasses, such as LLaVA.
fix:
  - advice: Add cache_position=None to that forward(), or upgrade the package that defines it.
  - install: transformers <4.38
refs:
  - transformers/models/llama/modeling_llama.py in the transformers 4.37.2 and 4.38.0 wheels
examples:
  - expect: confirmed
    given: {transformers: 4.38.0}
    log: "TypeError: LlavaLlamaForCausalLM.forward() got an unexpected keyword argument 'cache_position'"
  - expect: quiet
    given: {transformers: 4.37.2}
    log: "TypeError: LlavaLlamaForCausalLM.forward() got an unexpected keyword argument 'cache_position'"
