id: trainer-needs-accelerate-13
title: The Trainer of transformers {transformers} cannot train with accelerate {accelerate}
summary: This transformers' Trainer cannot train with accelerate before 1.3
severity: warning
subjects: [transformers, accelerate]
when:
  - transformers >=4.53,<5
  - accelerate <1.3
log:
  - unwrap_model() got an unexpected keyword argument 'keep_torch_compile'
why: From 4.53 every run passes an argument that came with accelerate 1.3, while older releases are still accepted.
fix:
  - install: accelerate >=1.3
refs:
  - transformers/trainer.py in the transformers 4.53.0 and 4.57.1 wheels
  - accelerate/accelerator.py in the accelerate 1.2.1 and 1.3.0 wheels
examples:
  - {expect: predicted, given: {transformers: 4.53.0, accelerate: 1.2.1}}
  - {expect: likely, given: {}, log: "unwrap_model() got an unexpected keyword argument 'keep_torch_compile'"}
  - {expect: quiet, given: {transformers: 4.53.0, accelerate: 1.3.0}}
  - {expect: quiet, given: {transformers: 4.51.3, accelerate: 1.2.1}}
