id: transformers-lacks-dtype-argument
title: transformers {transformers} predates the argument dtype
summary: This transformers predates the argument dtype
severity: error
needs_log: true
subjects: [transformers]
when:
  - transformers <4.56
log:
  - regex: '(ForCausalLM|ForConditionalGeneration|LMHeadModel|ForSequenceClassification)\.__init__\(\) got an unexpected keyword argument ''dtype'''
symptom: "TypeError: Qwen2ForCausalLM.__init__() got an unexpected keyword argument 'dtype'"
why: from_pretrained takes dtype from 4.56. Older releases pass it on to the model.
fix:
  - install: transformers >=4.56
  - advice: Pass torch_dtype.
refs:
  - transformers/modeling_utils.py in the transformers 4.55.4 and 4.56.0 wheels
examples:
  - expect: confirmed
    given: {transformers: 4.55.4}
    log: "TypeError: Qwen2ForCausalLM.__init__() got an unexpected keyword argument 'dtype'"
  - expect: quiet
    given: {transformers: 4.56.0}
    log: "TypeError: Qwen2ForCausalLM.__init__() got an unexpected keyword argument 'dtype'"
