id: pycaret-refuses-python
title: PyCaret {pycaret} refuses Python {python.version}
summary: PyCaret refuses this Python
severity: error
subjects: [pycaret, python]
when:
  - pycaret >=3.3,<=3.3.2
  - python.version >=3.12
log:
  - Pycaret only supports python 3.9, 3.10, 3.11
why: It checks the version at import.
fix:
  - advice: Use Python 3.11.
refs:
  - pycaret/__init__.py in the pycaret 3.3.0 and 3.3.2 wheels
examples:
  - {expect: predicted, given: {pycaret: 3.3.2, python.version: 3.12.0}}
  - {expect: likely, given: {}, log: "Pycaret only supports python 3.9, 3.10, 3.11"}
  - {expect: quiet, given: {pycaret: 3.3.2, python.version: 3.11.0}}
