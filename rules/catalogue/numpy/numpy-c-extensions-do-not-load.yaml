id: numpy-c-extensions-do-not-load
title: NumPy {numpy} cannot load its own compiled core
severity: error
needs_log: true
when:
  - numpy
log:
  - regex: 'Importing the numpy [Cc]-extensions failed'
  - Importing the multiarray numpy extension module failed
  - you should not try to import numpy from
symptom: Importing the numpy C-extensions failed. This error can happen for
why: >-
  Its files are damaged or were built for another Python or processor, or a conda environment is in use without
  being activated. NumPy's own source tree gives the same, if Python was started in it.
fix:
  - install: numpy
    reinstall: true
    advice: Use the same Python that fails. With conda, activate the environment first.
  - advice: If it was installed elsewhere and copied here, as into a Lambda layer, install it for this Python and system.
refs:
  - https://numpy.org/devdocs/user/troubleshooting-importerror.html
  - https://github.com/numpy/numpy/issues/25033
examples:
  - {expect: likely, given: {}, log: "Error importing numpy: you should not try to import numpy from"}
  - expect: confirmed
    given: {numpy: 1.26.4}
    log: "Importing the numpy C-extensions failed. This error can happen for"
  - {expect: quiet, given: {numpy: absent}, log: "Importing the numpy C-extensions failed. This error can happen for"}
  - {expect: likely, given: {}, log: "Importing the multiarray numpy extension module failed"}
