id: numpy-nep50-helper-removed
title: NumPy {numpy} no longer has _no_nep50_warning
severity: error
needs_log: true
subjects: [numpy]
when:
  - numpy
log:
  - module 'numpy' has no attribute '_no_nep50_warning'
why: NumPy 2.2 removed it. Older copies of numpy.testing call it, so parts of two releases are loaded together.
fix:
  - advice: >-
      Restart the kernel or process. If that is not enough, uninstall NumPy until none is left, and install it again.
refs:
  - numpy/_core/_ufunc_config.py in the numpy 2.1.3 and 2.2.0 wheels
examples:
  - {expect: likely, given: {}, log: "module 'numpy' has no attribute '_no_nep50_warning'"}
  - {expect: quiet, given: {}}
