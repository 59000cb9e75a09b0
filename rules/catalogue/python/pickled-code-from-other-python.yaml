id: pickled-code-from-other-python
title: The file holds functions that another version of Python compiled
severity: error
needs_log: true
subjects: [python]
log:
  - regex: 'TypeError: code(\(\) argument 13 must be str, not int| expected at most \d+ arguments, got \d+)'
  - "ValueError: bad marshal data"
symptom: "TypeError: code() argument 13 must be str, not int"
why: >-
  cloudpickle, dill, Keras's Lambda layers and .pyc files store bytecode, which only the same minor version of Python
  can read.
fix:
  - advice: Load it with the version of Python that saved it, and keep only the weights or the data.
  - advice: If an import fails so, delete the __pycache__ folder of that package.
refs:
  - by experiment, with cloudpickle on Python 3.10 and 3.11
examples:
  - {expect: confirmed, given: {}, log: "TypeError: code() argument 13 must be str, not int"}
  - {expect: confirmed, given: {}, log: "TypeError: code expected at most 16 arguments, got 18"}
  - {expect: confirmed, given: {}, log: "ValueError: bad marshal data"}
  - {expect: quiet, given: {}}
