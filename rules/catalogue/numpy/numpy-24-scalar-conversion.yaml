id: numpy-24-scalar-conversion
title: NumPy {numpy} no longer turns an array of one element into a number
summary: NumPy 2.4 no longer turns an array of one element into a number
severity: warning
needs_log: true
subjects: [numpy]
when:
  - numpy >=2.4
log:
  - only 0-dimensional arrays can be converted to Python scalars
why: >-
  From 2.4, float() and int() take only an array without dimensions. An array of several elements was always an error.
fix:
  - install: numpy <2.4
  - advice: Upgrade the package in the traceback. In your own code, call .item().
refs:
  - by experiment, with NumPy 2.3.5 and 2.4.0
examples:
  - {expect: likely, given: {}, log: "only 0-dimensional arrays can be converted to Python scalars"}
  - {expect: quiet, given: {numpy: 2.3.5}, log: "only 0-dimensional arrays can be converted to Python scalars"}
