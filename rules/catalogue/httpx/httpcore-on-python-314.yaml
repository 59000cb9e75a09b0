id: httpcore-on-python-314
title: httpcore {httpcore} does not import on Python {python.version}
summary: This httpcore does not import on Python 3.14
severity: error
subjects: [httpcore, python]
when:
  - httpcore >=1,<1.0.8
  - python.version >=3.14
log:
  - "'typing.Union' object has no attribute '__module__'"
why: It sets an attribute on a Union, which Python 3.14 refuses.
fix:
  - install: httpcore >=1.0.8
refs:
  - by experiment, with httpcore 1.0.0, 1.0.7 and 1.0.8
examples:
  - {expect: predicted, given: {httpcore: 1.0.7, python.version: 3.14.0}}
  - {expect: likely, given: {}, log: "'typing.Union' object has no attribute '__module__'"}
  - {expect: quiet, given: {httpcore: 1.0.8, python.version: 3.14.0}}
  - {expect: quiet, given: {httpcore: 1.0.7, python.version: 3.13.0}}
