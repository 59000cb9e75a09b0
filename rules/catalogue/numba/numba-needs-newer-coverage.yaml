id: numba-needs-newer-coverage
title: numba {numba} cannot be imported beside coverage {coverage}
severity: error
when:
  - numba >=0.62,<=0.68.1
  - coverage <7.6.1
log:
  - regex: 'module ''coverage\.types'' has no attribute ''(Tracer)'''
  - regex: 'module ''coverage'' has no attribute ''(types)'''
symptom: "AttributeError: module 'coverage.types' has no attribute 'Tracer'"
why: If coverage is installed, numba subclasses a type that arrived in 7.6.1.
fix:
  - install: coverage >=7.6.1
  - remove: coverage
reproduced: true
refs:
  - https://github.com/numba/numba/blob/0.62.0/numba/misc/coverage_support.py
  - https://github.com/nedbat/coveragepy/blob/7.6.1/coverage/types.py
examples:
  - expect: confirmed
    given: {numba: 0.62.0, coverage: 7.6.0}
    log: "AttributeError: module 'coverage.types' has no attribute 'Tracer'"
  - expect: quiet
    given: {numba: 0.61.2, coverage: 7.6.0}
    log: "AttributeError: module 'coverage.types' has no attribute 'Tracer'"
  - expect: quiet
    given: {numba: 0.62.0, coverage: 7.6.1}
    log: "AttributeError: module 'coverage.types' has no attribute 'Tracer'"
  - {expect: likely, given: {}, log: "AttributeError: module 'coverage' has no attribute 'types'"}
  - {expect: predicted, given: {numba: 0.68.1, coverage: 7.6.0}}
