id: fastapi-behind-pydantic-212
title: FastAPI {fastapi} cannot define routes with pydantic {pydantic}
summary: This FastAPI cannot define routes with pydantic 2.12 or later
severity: error
needs_log: true
subjects: [fastapi, pydantic]
when:
  - pydantic >=2.12
  - fastapi <0.112.2
log:
  - "'FieldInfo' object has no attribute 'in_'"
why: Older releases of FastAPI rely on how pydantic before 2.12 copies a field.
fix:
  - install: pydantic <2.12
  - install: fastapi >=0.112.2
refs:
  - by experiment, with FastAPI 0.103.2 and 0.112.2, and pydantic 2.11.10 and 2.12.0
examples:
  - {expect: confirmed, given: {pydantic: 2.12.0, fastapi: 0.103.2}, log: "'FieldInfo' object has no attribute 'in_'"}
  - {expect: quiet, given: {pydantic: 2.11.10}, log: "'FieldInfo' object has no attribute 'in_'"}
  - {expect: quiet, given: {fastapi: 0.112.2}, log: "'FieldInfo' object has no attribute 'in_'"}
