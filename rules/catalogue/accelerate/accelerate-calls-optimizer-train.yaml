id: accelerate-calls-optimizer-train
title: accelerate {accelerate} calls train() on an optimizer that has none
severity: warning
subjects: [transformers, accelerate]
when:
  - accelerate >=0.30,<0.34
  - transformers >=4.45
log:
  - regex: '''\w*Adam\w*'' object has no attribute ''train'''
symptom: "AttributeError: 'AdamW' object has no attribute 'train'"
why: From 4.45 the Trainer calls the optimizer's train(), which accelerate 0.30 to 0.33 pass on unchecked.
fix:
  - install: accelerate >=0.34
refs:
  - https://github.com/huggingface/accelerate/blob/v0.33.0/src/accelerate/optimizer.py
  - https://github.com/huggingface/transformers/blob/v4.45.0/src/transformers/trainer.py
examples:
  - expect: confirmed
    given: {accelerate: 0.33.0, transformers: 4.45.0}
    log: "AttributeError: 'AdamW' object has no attribute 'train'"
  - expect: quiet
    given: {accelerate: 0.34.0, transformers: 4.45.0}
    log: "AttributeError: 'AdamW' object has no attribute 'train'"
  - {expect: likely, given: {}, log: "AttributeError: 'AdamW' object has no attribute 'train'"}
  - {expect: predicted, given: {transformers: 4.45.0, accelerate: 0.30.0}}
