id: python-too-old-for-311-names
title: The code needs Python 3.11 or later, not {python.version}
summary: The code needs Python 3.11 or later
severity: error
needs_log: true
subjects: [python]
when:
  - python.version <3.11
log:
  - regex: 'cannot import name ''(UTC'' from ''datetime|(Self|NotRequired|Required|Never|LiteralString|Unpack|assert_never)'' from ''typing|StrEnum'' from ''enum)''|module ''(datetime'' has no attribute ''UTC|enum'' has no attribute ''StrEnum|asyncio'' has no attribute ''(timeout|TaskGroup))'''
symptom: "ImportError: cannot import name 'UTC' from 'datetime'"
why: That name came with Python 3.11.
fix:
  - advice: Use a newer Python, or an older release of the package in the traceback.
refs:
  - by experiment, with Python 3.10 and 3.11
examples:
  - {expect: confirmed, given: {python.version: 3.10.13}, log: "ImportError: cannot import name 'UTC' from 'datetime'"}
  - {expect: quiet, given: {python.version: 3.11.0}, log: "ImportError: cannot import name 'UTC' from 'datetime'"}
