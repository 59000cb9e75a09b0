id: accelerate-1-breaks-old-trainer
title: The Trainer of transformers {transformers} cannot start with accelerate {accelerate}
summary: This transformers' Trainer cannot start with accelerate 1
severity: warning
subjects: [transformers, accelerate]
when:
  - transformers >=4.32,<4.40
  - accelerate >=1
log:
  - regex: '(Accelerator\.|TypeError: )__init__\(\) got an unexpected keyword argument ''dispatch_batches'''
symptom: "TypeError: Accelerator.__init__() got an unexpected keyword argument 'dispatch_batches'"
why: accelerate 1.0 removed dispatch_batches, which the Trainer passes.
fix:
  - install: accelerate <1
  - install: transformers >=4.40
reproduced: true
refs:
  - https://github.com/huggingface/transformers/blob/v4.37.2/src/transformers/trainer.py
  - https://github.com/huggingface/accelerate/blob/v0.34.0/src/accelerate/accelerator.py
examples:
  - expect: confirmed
    given: {transformers: 4.37.2, accelerate: 1.0.0}
    log: "TypeError: Accelerator.__init__() got an unexpected keyword argument 'dispatch_batches'"
  - expect: quiet
    given: {transformers: 4.37.2, accelerate: 0.34.2}
    log: "TypeError: Accelerator.__init__() got an unexpected keyword argument 'dispatch_batches'"
  - expect: likely
    given: {}
    log: "TypeError: Accelerator.__init__() got an unexpected keyword argument 'dispatch_batches'"
  - {expect: predicted, given: {transformers: 4.32.0, accelerate: 1.0.0}}
  - {expect: quiet, given: {transformers: 4.40.0, accelerate: 1.0.0}}
