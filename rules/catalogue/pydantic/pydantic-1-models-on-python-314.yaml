id: pydantic-1-models-on-python-314
title: Models in the style of pydantic 1 do not work on Python {python.version}
summary: Models in the style of pydantic 1 do not work on Python 3.14
severity: error
needs_log: true
subjects: [pydantic, python]
when:
  - python.version >=3.14
  - pydantic <2.13
log:
  - regex: 'ConfigError: unable to infer type for attribute'
symptom: "pydantic.v1.errors.ConfigError: unable to infer type for attribute \"REGEX\""
why: Python 3.14 stores annotations in a new way, which pydantic.v1 reads only from pydantic 2.13.
fix:
  - install: pydantic >=2.13
  - advice: Use Python 3.13.
refs:
  - by experiment, with pydantic 2.12.5 and 2.13.0
examples:
  - {expect: likely, given: {}, log: "pydantic.v1.errors.ConfigError: unable to infer type for attribute \"REGEX\""}
  - expect: quiet
    given: {python.version: 3.13.0}
    log: "pydantic.v1.errors.ConfigError: unable to infer type for attribute \"REGEX\""
  - expect: quiet
    given: {pydantic: 2.13.0}
    log: "pydantic.v1.errors.ConfigError: unable to infer type for attribute \"REGEX\""
