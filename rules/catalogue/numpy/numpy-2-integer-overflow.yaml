id: numpy-2-integer-overflow
title: NumPy {numpy} refuses an integer that does not fit the type of the array
summary: NumPy 2 refuses an integer that does not fit the type of the array
severity: error
needs_log: true
subjects: [numpy]
when:
  - numpy >=2
log:
  - regex: 'OverflowError: Python integer -?\d+ out of bounds for u?int(8|16|32)\b'
symptom: "OverflowError: Python integer 256 out of bounds for uint8"
why: NumPy 1 widened the result or wrapped the number. NumPy 2 keeps the type and raises.
fix:
  - install: numpy <2
  - advice: Upgrade the package in the traceback. In your own code, convert with int() or astype() first.
refs:
  - by experiment, with NumPy 1.26.4 and 2.0.0
examples:
  - {expect: likely, given: {}, log: "OverflowError: Python integer 256 out of bounds for uint8"}
  - {expect: quiet, given: {numpy: 1.26.4}, log: "OverflowError: Python integer 256 out of bounds for uint8"}
