id: pydantic-rejects-by-alias-none
title: pydantic {pydantic} is too old for the client library in the traceback
severity: error
needs_log: true
subjects: [pydantic]
when:
  - pydantic <2.11
log:
  - "argument 'by_alias': 'NoneType' object cannot be converted to 'PyBool'"
why: model_dump takes by_alias=None only from pydantic 2.11.
fix:
  - install: pydantic >=2.11
refs:
  - by experiment, with pydantic 2.10.6 and 2.11.0
examples:
  - expect: confirmed
    given: {pydantic: 2.10.6}
    log: "argument 'by_alias': 'NoneType' object cannot be converted to 'PyBool'"
  - expect: quiet
    given: {pydantic: 2.11.0}
    log: "argument 'by_alias': 'NoneType' object cannot be converted to 'PyBool'"
