id: av-error-class-removed
title: PyAV {av} no longer has AVError
severity: error
needs_log: true
subjects: [av]
when:
  - av >=14
log:
  - module 'av' has no attribute 'AVError'
why: PyAV 14 removed that name of FFmpegError.
fix:
  - install: av <14
  - advice: Upgrade the package in the traceback.
refs:
  - av/__init__.py in the av 13.1.0 and 14.0.0 wheels
examples:
  - {expect: confirmed, given: {av: 14.0.0}, log: "module 'av' has no attribute 'AVError'"}
  - {expect: quiet, given: {av: 13.1.0}, log: "module 'av' has no attribute 'AVError'"}
