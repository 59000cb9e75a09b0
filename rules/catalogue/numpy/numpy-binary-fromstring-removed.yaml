id: numpy-binary-fromstring-removed
title: NumPy {numpy} no longer reads bytes with fromstring
summary: NumPy 2.3 no longer reads bytes with fromstring
severity: error
needs_log: true
subjects: [numpy]
when:
  - numpy >=2.3
log:
  - The binary mode of fromstring is removed
why: NumPy 2.3 removed that mode.
fix:
  - install: numpy <2.3
  - advice: Upgrade the package in the traceback. In your own code, call np.frombuffer.
refs:
  - by experiment, with NumPy 2.2.6 and 2.3.0
examples:
  - {expect: likely, given: {}, log: "The binary mode of fromstring is removed"}
  - {expect: quiet, given: {numpy: 2.2.6}, log: "The binary mode of fromstring is removed"}
