id: pyarrow-needs-numpy-2
title: pyarrow {pyarrow} refuses NumPy {numpy}
summary: pyarrow 26 and later refuse NumPy 1
severity: error
subjects: [pyarrow, numpy]
when:
  - pyarrow >=26
  - numpy <2
log:
  - pyarrow requires NumPy 2.0 or newer
why: NumPy is optional for pyarrow, so its metadata sets no bound, but from 26 it checks the version at import.
fix:
  - install: pyarrow <26
  - install: numpy >=2
reproduced: true
refs:
  - pyarrow/lib.pyx in the pyarrow 25.0.1, 26.0.0 and 27.0.0 wheels
examples:
  - {expect: predicted, given: {pyarrow: 26.0.0, numpy: 1.26.4}}
  - {expect: likely, given: {}, log: "pyarrow requires NumPy 2.0 or newer"}
  - {expect: quiet, given: {pyarrow: 25.0.1, numpy: 1.26.4}}
  - {expect: quiet, given: {pyarrow: 26.0.0, numpy: 2.0.0}}
  - {expect: quiet, given: {pyarrow: 26.0.0, numpy: absent}}
