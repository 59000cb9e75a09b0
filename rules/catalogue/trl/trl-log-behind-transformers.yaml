id: trl-log-behind-transformers
title: The preference trainers of trl {trl} cannot log with transformers {transformers}
summary: The preference trainers of this trl cannot log with transformers 4.47 or later
severity: error
needs_log: true
subjects: [trl, transformers]
when:
  - trl <0.13
  - transformers >=4.47
log:
  - regex: '\b(DPO|KTO|ORPO|CPO|BCO)Trainer\.log\(\) takes 2 positional arguments but 3'
symptom: "TypeError: DPOTrainer.log() takes 2 positional arguments but 3 were given"
why: transformers 4.47 passes start_time to log(), which trl accepts from 0.13.
fix:
  - install: trl >=0.13
  - install: transformers <4.47
refs:
  - trl/trainer/dpo_trainer.py in the trl 0.12.2 and 0.13.0 wheels
  - transformers/trainer.py in the transformers 4.46.3 and 4.47.0 wheels
examples:
  - expect: confirmed
    given: {trl: 0.12.2, transformers: 4.47.0}
    log: "TypeError: DPOTrainer.log() takes 2 positional arguments but 3 were given"
  - expect: quiet
    given: {trl: 0.13.0}
    log: "TypeError: DPOTrainer.log() takes 2 positional arguments but 3 were given"
