id: transformers-451-needs-accelerate
title: transformers 4.51.0 cannot load a model without accelerate
severity: warning
subjects: [transformers, accelerate]
when:
  - transformers ==4.51.0
  - no accelerate
log:
  - name 'init_empty_weights' is not defined
why: That release always builds models through accelerate, and does not require it.
fix:
  - install: transformers >=4.51.1
  - install: accelerate
    advice: Then restart Python.
refs:
  - transformers/modeling_utils.py in the transformers wheels from 4.50.3 to 4.51.1
examples:
  - {expect: predicted, given: {transformers: 4.51.0, accelerate: absent}}
  - {expect: likely, given: {}, log: "name 'init_empty_weights' is not defined"}
  - {expect: quiet, given: {transformers: 4.51.1}}
  - {expect: quiet, given: {transformers: 4.51.0, accelerate: 1.6.0}}
