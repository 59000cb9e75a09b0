id: hydra-on-python-311
title: Hydra {hydra-core} does not import on Python {python.version}
summary: Hydra before 1.3 does not import on Python 3.11 or later
severity: error
subjects: [hydra-core, python]
when:
  - hydra-core >=1,<1.3
  - python.version >=3.11
log:
  - regex: 'mutable default <class ''hydra\.conf\.'
symptom: "ValueError: mutable default <class 'hydra.conf.JobConf.JobConfig.OverrideDirname'> for field override_dirname is not allowed"
why: Python 3.11 refuses the defaults of its dataclasses.
fix:
  - install: hydra-core >=1.3
  - advice: If fairseq or another package pins it, use Python 3.10.
reproduced: true
refs:
  - by experiment, with hydra-core 1.0.7, 1.1.2, 1.2.0 and 1.3.0
examples:
  - {expect: predicted, given: {hydra-core: 1.2.0, python.version: 3.11.0}}
  - expect: likely
    given: {}
    log: "ValueError: mutable default <class 'hydra.conf.JobConf.JobConfig.OverrideDirname'> for field override_dirname is not allowed"
  - {expect: quiet, given: {hydra-core: 1.3.0, python.version: 3.11.0}}
  - {expect: quiet, given: {hydra-core: 1.2.0, python.version: 3.10.13}}
