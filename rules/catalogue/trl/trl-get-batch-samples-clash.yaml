id: trl-get-batch-samples-clash
title: The DPO trainer of trl {trl} overrides a method of transformers {transformers} by accident
summary: This trl's DPO trainer overrides a method of transformers 4.46 by accident
severity: error
needs_log: true
subjects: [trl, transformers]
when:
  - trl <0.12
  - transformers >=4.46
log:
  - "'generator' object has no attribute 'generate'"
why: transformers 4.46 added get_batch_samples, a name that trl before 0.12 uses for something else.
fix:
  - install: trl >=0.12
  - install: transformers <4.46
refs:
  - trl/trainer/dpo_trainer.py in the trl 0.11.4 and 0.12.0 wheels
  - transformers/trainer.py in the transformers 4.45.2 and 4.46.0 wheels
examples:
  - expect: confirmed
    given: {trl: 0.11.4, transformers: 4.46.0}
    log: "'generator' object has no attribute 'generate'"
  - {expect: quiet, given: {trl: 0.12.0}, log: "'generator' object has no attribute 'generate'"}
