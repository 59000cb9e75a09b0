id: numpy-2-code-on-numpy-1
title: The code needs NumPy 2, not {numpy}
summary: The code needs NumPy 2
severity: error
needs_log: true
subjects: [numpy]
when:
  - numpy <2
log:
  - asarray() got an unexpected keyword argument 'copy'
why: asarray takes copy from NumPy 2.
fix:
  - install: numpy >=2
  - advice: Install an older release of the last package in the traceback.
refs:
  - by experiment, with NumPy 1.26.4
examples:
  - {expect: confirmed, given: {numpy: 1.26.4}, log: "asarray() got an unexpected keyword argument 'copy'"}
  - {expect: quiet, given: {numpy: 2.0.0}, log: "asarray() got an unexpected keyword argument 'copy'"}
