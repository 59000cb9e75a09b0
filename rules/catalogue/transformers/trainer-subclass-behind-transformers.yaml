id: trainer-subclass-behind-transformers
title: A subclass of Trainer is too old for transformers {transformers}
severity: error
needs_log: true
subjects: [transformers]
when:
  - transformers >=4.46
log:
  - regex: '(Trainer\.|_unsloth_)training_step\(\) takes 3 positional arguments but 4 were given'
  - regex: 'Trainer\.log\(\) takes 2 positional arguments but 3 were given'
  - get_batch_samples() takes 3 positional arguments but 4 were given
  - _get_train_sampler() takes 1 positional argument but 2 were given
symptom: "TypeError: MyTrainer.training_step() takes 3 positional arguments but 4 were given"
why: >-
  The Trainer passes one more argument to training_step from 4.46, to log from 4.47, to get_batch_samples from 4.50, and
  to _get_train_sampler from 4.52.
fix:
  - advice: Upgrade the package that defines the trainer, or add the argument to your own.
  - advice: Install a transformers from before that change.
refs:
  - transformers/trainer.py in the transformers wheels from 4.45.2 to 4.52.0
examples:
  - {expect: quiet, given: {}, log: "TypeError: Net.training_step() takes 3 positional arguments but 4 were given"}
  - expect: confirmed
    given: {transformers: 4.46.0}
    log: "TypeError: MyTrainer.training_step() takes 3 positional arguments but 4 were given"
  - {expect: likely, given: {}, log: "TypeError: MyTrainer.log() takes 2 positional arguments but 3 were given"}
  - {expect: likely, given: {}, log: "get_batch_samples() takes 3 positional arguments but 4 were given"}
  - {expect: likely, given: {}, log: "_get_train_sampler() takes 1 positional argument but 2 were given"}
  - expect: quiet
    given: {transformers: 4.45.2}
    log: "TypeError: MyTrainer.training_step() takes 3 positional arguments but 4 were given"
