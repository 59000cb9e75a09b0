id: hydra-on-python-314
title: Hydra {hydra-core} cannot read its command line on Python {python.version}
summary: Hydra cannot read its command line on Python 3.14
severity: error
needs_log: true
subjects: [hydra-core, python]
when:
  - hydra-core
  - python.version >=3.14
log:
  - "ValueError: badly formed help string"
why: Python 3.14 checks each help text when it is added, and one of Hydra's is not a string.
fix:
  - advice: Use Python 3.13.
refs:
  - by experiment, with hydra-core 1.3.2
examples:
  - {expect: confirmed, given: {hydra-core: 1.3.2, python.version: 3.14.0}, log: "ValueError: badly formed help string"}
  - {expect: quiet, given: {python.version: 3.13.0}, log: "ValueError: badly formed help string"}
  - {expect: quiet, given: {hydra-core: absent}, log: "ValueError: badly formed help string"}
