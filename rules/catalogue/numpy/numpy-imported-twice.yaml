id: numpy-imported-twice
title: NumPy was imported a second time in one process
severity: warning
needs_log: true
subjects: [numpy]
when:
  - numpy >=2.4
log:
  - cannot load module more than once per process
why: From 2.4 it refuses that. A tool took it out of sys.modules, or an earlier import failed half-way.
fix:
  - install: numpy <2.4
  - advice: Restart the process. If a reloader or a test tool unloads modules, import numpy before it starts.
refs:
  - by experiment, with NumPy 1.26.4, 2.3.5 and 2.4.0
examples:
  - {expect: confirmed, given: {numpy: 2.4.0}, log: "cannot load module more than once per process"}
  - {expect: quiet, given: {numpy: 1.26.4}, log: "cannot load module more than once per process"}
