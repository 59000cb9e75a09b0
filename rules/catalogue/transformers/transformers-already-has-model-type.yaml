id: transformers-already-has-model-type
title: The code registers a model type that transformers {transformers} now has itself
severity: error
needs_log: true
subjects: [transformers]
when:
  - transformers
log:
  - regex: '''[\w-]+'' is already used by a Transformers (config|model)'
symptom: "ValueError: 'llava' is already used by a Transformers config, pick another name."
why: The code was written before transformers took in that architecture.
fix:
  - advice: Upgrade the package in the traceback, or pass exist_ok=True to register().
  - advice: Install the transformers that the project pins.
refs:
  - transformers/models/auto/configuration_auto.py in the transformers 4.57.1 wheel
examples:
  - {expect: likely, given: {}, log: "ValueError: 'llava' is already used by a Transformers config, pick another name."}
  - {expect: quiet, given: {}}
