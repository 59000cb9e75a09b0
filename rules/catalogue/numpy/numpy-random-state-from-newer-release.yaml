id: numpy-random-state-from-newer-release
title: The pickle holds a random generator from a newer NumPy than {numpy}
summary: The pickle holds a random generator from a newer NumPy
severity: error
needs_log: true
subjects: [numpy]
when:
  - numpy <2
log:
  - is not a known BitGenerator module
  - regex: '__(randomstate|generator)_ctor\(\) takes from 0 to 1 positional arguments but 2 were given'
why: NumPy 1.24 and 2.0 each changed how generators are pickled. Fitted scikit-learn models often hold one.
fix:
  - install: numpy >=2
    advice: Best of all, use the release that saved it.
refs:
  - by experiment, with NumPy 1.23.5, 1.26.4 and 2.0.0
examples:
  - {expect: likely, given: {}, log: "is not a known BitGenerator module"}
  - expect: likely
    given: {}
    log: "TypeError: __randomstate_ctor() takes from 0 to 1 positional arguments but 2 were given"
  - {expect: quiet, given: {numpy: 2.0.0}, log: "is not a known BitGenerator module"}
