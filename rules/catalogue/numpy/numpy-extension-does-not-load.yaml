id: numpy-extension-does-not-load
title: A compiled package was built for another NumPy than {numpy}
summary: A compiled package was built for another NumPy
severity: warning
needs_log: true
subjects: [numpy]
when:
  - numpy
log:
  - regex: 'ImportError: numpy\._?core\.(multiarray|umath) failed to import'
symptom: "ImportError: numpy.core.multiarray failed to import"
why: The lines before the error say which way. The usual case is a package for NumPy 1 under NumPy 2.
fix:
  - advice: Upgrade the last package in the traceback.
  - install: numpy <2
    advice: If the lines before the error speak of NumPy 1.x.
refs:
  - by experiment, with opencv-python-headless 4.9.0.80 and NumPy 2.2.6
examples:
  - {expect: likely, given: {}, log: "ImportError: numpy.core.multiarray failed to import"}
  - {expect: quiet, given: {}}
