id: numba-needs-older-numpy
title: numba {numba} needs a NumPy below {row.refuses}, but NumPy is {numpy}
summary: NumPy is too new for the installed numba
severity: error
subjects: [numba, numpy]
lookup:
  - {table: numba-numpy, key: numba}
  - {table: numpy-numba, key: numpy}
when:
  - numpy >={row.refuses}
  # Linux distributions patch the check out.
  - numba.channel is release|conda
log:
  - regex: 'Numba needs NumPy \d+\.\d+ or less'
  - initialization of _internal failed without raising an exception
symptom: "ImportError: Numba needs NumPy 2.0 or less. Got NumPy 2.2."
why: numba reaches into NumPy, so each release refuses any NumPy newer than it knows.
fix:
  - install: numba >={row.numba}
    advice: Its llvmlite must be upgraded with it, so do not pass --no-deps.
  - install: numpy <{row.refuses}
  - advice: Upgrade numba, or install a NumPy no newer than the message says.
reproduced: true
refs:
  - https://github.com/numba/numba/blob/0.60.0/numba/__init__.py
  - https://github.com/numba/numba/blob/main/docs/source/user/installing.rst
examples:
  - {expect: predicted, given: {numba: 0.56.4, numpy: 1.24.0}}
  - {expect: predicted, given: {numba: 0.60.0, numpy: 2.1.0}}
  - {expect: predicted, given: {numba: 0.61.0, numpy: 2.2.3}}
  - {expect: predicted, given: {numba: 0.66.0, numpy: 2.5.0}}
  - {expect: quiet, given: {numba: 0.56.4, numpy: 1.23.5}}
  - {expect: quiet, given: {numba: 0.60.0, numpy: 2.0.2}}
  - {expect: quiet, given: {numba: 0.61.2, numpy: 2.2.3}}
  - {expect: quiet, given: {numba: absent}}
  - {expect: likely, given: {}, log: "ImportError: Numba needs NumPy 2.0 or less. Got NumPy 2.2."}
  - {expect: likely, given: {}, log: "SystemError: initialization of _internal failed without raising an exception"}
  - {expect: undecided, given: {numba: 0.63.0b1, numpy: 2.6.0}}
  - {expect: predicted, given: {numba: 0.63.0rc1, numpy: 2.4.0}}
