format: 2
id: scipy-outside-numpy-range
title: SciPy {scipy} does not support NumPy {numpy}
summary: This SciPy does not support the installed NumPy
severity: note
needs_log: true
subjects: [scipy, numpy]
when:
  - scipy
log:
  - regex: 'A NumPy version >=\S+ and <(?P<wanted>\S+) is required for this version of SciPy'
symptom: "UserWarning: A NumPy version >=1.17.3 and <1.25.0 is required for this version of SciPy"
why: SciPy warns and carries on. It usually works within one major version of NumPy.
fix:
  - install: "scipy >{scipy}"
    advice: Later releases take a later NumPy.
  - install: "numpy <{log.wanted}"
refs:
  - https://github.com/scipy/scipy/blob/v1.14.0/scipy/__init__.py
examples:
  - expect: confirmed
    given: {scipy: 1.8.0}
    log: "UserWarning: A NumPy version >=1.17.3 and <1.25.0 is required for this version of SciPy"
  - expect: quiet
    given: {scipy: absent}
    log: "UserWarning: A NumPy version >=1.17.3 and <1.25.0 is required for this version of SciPy"
