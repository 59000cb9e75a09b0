id: pydantic-1-code-on-pydantic-2
title: A package written for pydantic 1 is running on pydantic {pydantic}
summary: A package written for pydantic 1 is running on pydantic 2
severity: error
needs_log: true
subjects: [pydantic]
when:
  - pydantic >=2
log:
  - "`BaseSettings` has been moved to the `pydantic-settings` package"
  - regex: '`pydantic[\w.:]+` has been removed in V2'
  - regex: 'cannot import name ''(ModelField|Undefined)'' from ''pydantic\.fields'''
  - "'FieldInfo' object has no attribute 'required'"
  - you MUST specify `skip_on_failure=True`
  - The `__modify_schema__` method is not supported in Pydantic v2
why: pydantic 2 is a rewrite.
fix:
  - install: pydantic <2
  - advice: Upgrade the last package in the traceback. In your own code import from pydantic.v1.
reproduced: true
refs:
  - https://github.com/pydantic/pydantic/blob/v2.0/pydantic/_migration.py
  - by experiment, with pydantic 2.9.2
examples:
  - expect: confirmed
    given: {pydantic: 2.0.0}
    log: "`BaseSettings` has been moved to the `pydantic-settings` package"
  - {expect: quiet, given: {pydantic: 1.10.17}, log: "`BaseSettings` has been moved to the `pydantic-settings` package"}
  - {expect: likely, given: {}, log: "PydanticImportError: `pydantic:ConstrainedStr` has been removed in V2."}
  - {expect: likely, given: {}, log: "ImportError: cannot import name 'ModelField' from 'pydantic.fields'"}
  - {expect: likely, given: {}, log: "AttributeError: 'FieldInfo' object has no attribute 'required'"}
  - {expect: likely, given: {}, log: "you MUST specify `skip_on_failure=True`"}
  - {expect: likely, given: {}, log: "The `__modify_schema__` method is not supported in Pydantic v2"}
