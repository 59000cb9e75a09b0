id: trl-grpo-sampler-behind-transformers
title: The GRPO trainer of trl {trl} cannot start with transformers {transformers}
summary: This trl's GRPO trainer cannot start with transformers 4.52 or later
severity: error
needs_log: true
subjects: [trl, transformers]
when:
  - trl <0.18
  - transformers >=4.52
log:
  - GRPOTrainer._get_train_sampler() takes 1 positional argument but 2 were given
why: transformers 4.52 passes the dataset to that method, which trl accepts from 0.18.
fix:
  - install: trl >=0.18
  - install: transformers <4.52
refs:
  - trl/trainer/grpo_trainer.py in the trl 0.17.0 and 0.18.0 wheels
  - transformers/trainer.py in the transformers 4.51.3 and 4.52.0 wheels
examples:
  - expect: confirmed
    given: {trl: 0.17.0, transformers: 4.52.0}
    log: "GRPOTrainer._get_train_sampler() takes 1 positional argument but 2 were given"
  - expect: quiet
    given: {trl: 0.18.0}
    log: "GRPOTrainer._get_train_sampler() takes 1 positional argument but 2 were given"
