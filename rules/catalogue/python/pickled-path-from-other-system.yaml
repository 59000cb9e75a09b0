id: pickled-path-from-other-system
title: The file holds a path object from another operating system
severity: error
needs_log: true
subjects: [python, os]
log:
  - regex: 'cannot instantiate ''(Posix|Windows)Path'' on your system'
symptom: "NotImplementedError: cannot instantiate 'PosixPath' on your system"
why: A checkpoint is a pickle, and a path in it keeps the class of the system that saved it.
fix:
  - advice: Before loading, set pathlib.PosixPath = pathlib.WindowsPath on Windows, or the reverse elsewhere.
refs:
  - by experiment, with Python 3.11 and 3.13
examples:
  - {expect: confirmed, given: {}, log: "NotImplementedError: cannot instantiate 'PosixPath' on your system"}
  - {expect: quiet, given: {}}
