id: numpy-files-of-two-releases
title: Parts of two NumPy releases are loaded together
severity: error
needs_log: true
when:
  - numpy
log:
  - regex: 'cannot import name ''(_center|_slice|_expandtabs)'' from ''numpy\._core\.umath'''
  - All ufuncs must have type `numpy.ufunc`
  - has no attribute '_blas_supports_fpe'
symptom: "ImportError: cannot import name '_center' from 'numpy._core.umath'"
why: NumPy was replaced while a notebook kernel still held the old one, or one install was written over another.
fix:
  - advice: Restart the kernel or process.
  - install: numpy
    reinstall: true
    advice: If that is not enough, first uninstall NumPy until none is left and delete its folder.
refs:
  - https://github.com/numpy/numpy/issues/32662
  - https://github.com/3dem/relion/issues/1226
  - numpy/__init__.py in the numpy 2.3.5 wheel
examples:
  - expect: confirmed
    given: {numpy: 2.2.6}
    log: "ImportError: cannot import name '_center' from 'numpy._core.umath'"
  - {expect: quiet, given: {numpy: absent}, log: "ImportError: cannot import name '_center' from 'numpy._core.umath'"}
  - {expect: likely, given: {}, log: "ValueError: All ufuncs must have type `numpy.ufunc`."}
  - {expect: likely, given: {}, log: "has no attribute '_blas_supports_fpe'"}
