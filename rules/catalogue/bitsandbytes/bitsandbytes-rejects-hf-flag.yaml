id: bitsandbytes-rejects-hf-flag
title: accelerate {accelerate} passes a flag of transformers 5 that bitsandbytes {bitsandbytes} does not take
summary: accelerate passes a flag of transformers 5 that this bitsandbytes does not take
severity: error
needs_log: true
subjects: [bitsandbytes, accelerate, transformers]
when:
  - bitsandbytes <0.50
  - transformers >=5
log:
  - regex: '(Params4bit|Int8Params)\.__new__\(\) got an unexpected keyword argument ''_is_hf_initialized'''
symptom: "TypeError: Params4bit.__new__() got an unexpected keyword argument '_is_hf_initialized'"
why: transformers 5 marks each parameter, and accelerate copies all its attributes when it offloads one.
fix:
  - install: bitsandbytes >=0.50
  - install: transformers <5
refs:
  - bitsandbytes/nn/modules.py in the bitsandbytes 0.49.2 and 0.50.0 wheels
  - accelerate/utils/modeling.py in the accelerate 1.13.0 and 1.16.0 wheels
examples:
  - expect: confirmed
    given: {bitsandbytes: 0.49.2, transformers: 5.0.0}
    log: "TypeError: Params4bit.__new__() got an unexpected keyword argument '_is_hf_initialized'"
  - expect: quiet
    given: {bitsandbytes: 0.50.0}
    log: "TypeError: Params4bit.__new__() got an unexpected keyword argument '_is_hf_initialized'"
