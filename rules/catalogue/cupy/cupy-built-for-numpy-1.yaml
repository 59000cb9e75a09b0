id: cupy-built-for-numpy-1
title: CuPy {cupy} was built for NumPy 1, but NumPy is {numpy}
summary: CuPy was built for NumPy 1, but NumPy is 2 or later
severity: error
subjects: [cupy, numpy]
when:
  - cupy <13.2
  - numpy >=2
  - cupy.channel is release
log:
  - module 'numpy' has no attribute 'AxisError'
  - A module that was compiled using NumPy 1.x cannot be run in
  - _ARRAY_API not found
why: CuPy supports NumPy 2 from 13.2.
fix:
  - install: cupy >=13.2
  - install: numpy <2
refs:
  - https://github.com/cupy/cupy/blob/v13.2.0/docs/source/install.rst
  - https://github.com/cupy/cupy/blob/v13.1.0/setup.py
  - by experiment, with CuPy 13.1.0 and NumPy 2.0.2
examples:
  - {expect: predicted, given: {cupy: 13.1.0, numpy: 2.0.0}}
  - {expect: quiet, given: {cupy: 13.2.0, numpy: 2.0.0}}
  - {expect: quiet, given: {cupy: 13.1.0, numpy: 1.26.4}}
  - {expect: likely, given: {}, log: "A module that was compiled using NumPy 1.x cannot be run in"}
  - {expect: likely, given: {}, log: "AttributeError: _ARRAY_API not found"}
  - expect: confirmed
    given: {cupy: 13.1.0, numpy: 2.0.2}
    log: "AttributeError: module 'numpy' has no attribute 'AxisError'"
