id: build-refuses-this-python
title: A package's build script refuses this version of Python
severity: error
needs_log: true
subjects: [python]
log:
  - regex: 'Cannot install on Python version \d[\w.]*; only versions'
symptom: "RuntimeError: Cannot install on Python version 3.13.0; only versions >=3.6,<3.10 are supported."
why: >-
  numba and llvmlite check this themselves. Either no release supports this Python yet, or the resolver went back to a
  very old one to allow a newer NumPy.
fix:
  - advice: If the release is old, ask for a recent numba by name. Otherwise use a Python in the range that the message gives.
refs:
  - https://github.com/librosa/librosa/pull/1897
  - https://github.com/librosa/librosa/issues/1989
examples:
  - {expect: confirmed, given: {}, log: "RuntimeError: Cannot install on Python version 3.13.0; only versions >=3.6,<3.10"}
  - {expect: quiet, given: {}}
