format: 2
id: numba-needs-newer-numpy
title: numba {numba} needs a newer NumPy than {numpy}
summary: NumPy is too old for the installed numba
severity: error
needs_log: true
subjects: [numba, numpy]
when:
  - numba
log:
  - regex: 'Numba needs NumPy (?P<wanted>\d+\.\d+) or greater'
symptom: "ImportError: Numba needs NumPy 1.22 or greater. Got NumPy 1.21."
why: numba checks NumPy's version at import.
fix:
  - install: "numpy >={log.wanted}"
  - advice: Install an older numba.
refs:
  - https://github.com/numba/numba/blob/0.60.0/numba/__init__.py
examples:
  - {expect: confirmed, given: {numba: 0.60.0}, log: "ImportError: Numba needs NumPy 1.22 or greater. Got NumPy 1.21."}
  - {expect: quiet, given: {numba: absent}, log: "ImportError: Numba needs NumPy 1.22 or greater. Got NumPy 1.21."}
