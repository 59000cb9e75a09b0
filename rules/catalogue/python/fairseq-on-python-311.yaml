id: fairseq-on-python-311
title: fairseq {fairseq} does not import on Python {python.version}
summary: fairseq does not import on Python 3.11 or later
severity: error
subjects: [fairseq, python]
when:
  - fairseq >=0.11.1,<=0.12.2
  - python.version >=3.11
  - fairseq.channel is release
log:
  - regex: 'mutable default <class ''fairseq\.dataclass\.'
symptom: "ValueError: mutable default <class 'fairseq.dataclass.configs.CommonConfig'> for field common is not allowed"
why: Python 3.11 refuses the defaults of its dataclasses, and no release mends them.
fix:
  - advice: Use Python 3.10.
refs:
  - fairseq/dataclass/configs.py in fairseq 0.11.1 and 0.12.2
examples:
  - {expect: predicted, given: {fairseq: 0.12.2, python.version: 3.11.0}}
  - expect: likely
    given: {}
    log: "ValueError: mutable default <class 'fairseq.dataclass.configs.CommonConfig'> for field common is not allowed"
  - {expect: quiet, given: {fairseq: 0.12.2, python.version: 3.10.13}}
