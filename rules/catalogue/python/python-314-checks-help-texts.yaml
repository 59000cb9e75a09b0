id: python-314-checks-help-texts
title: Python {python.version} refuses the help text of an option
summary: Python 3.14 refuses the help text of an option
severity: error
needs_log: true
subjects: [python]
when:
  - python.version >=3.14
log:
  - "ValueError: badly formed help string"
why: From 3.14, argparse checks each help text when it is added. Hydra 1.3 has one that is not a string.
fix:
  - advice: Use Python 3.13.
  - advice: In your own code, write a percent sign as %%.
refs:
  - by experiment, with hydra-core 1.3.2 on Python 3.14
examples:
  - {expect: confirmed, given: {python.version: 3.14.0}, log: "ValueError: badly formed help string"}
  - {expect: quiet, given: {python.version: 3.13.0}, log: "ValueError: badly formed help string"}
