id: python-too-old-for-310-arguments
title: The code needs Python 3.10 or later, not {python.version}
summary: The code needs Python 3.10 or later
severity: error
needs_log: true
subjects: [python]
when:
  - python.version <3.10
log:
  - regex: 'zip\(\) takes no keyword arguments'
  - regex: '\bdataclass\(\) got an unexpected keyword argument ''(slots|kw_only)'''
symptom: "TypeError: zip() takes no keyword arguments"
why: zip takes strict, and dataclasses take slots and kw_only, from Python 3.10.
fix:
  - advice: Use a newer Python, or an older release of the package in the traceback.
refs:
  - by experiment, with Python 3.9 and 3.10
examples:
  - {expect: confirmed, given: {python.version: 3.9.18}, log: "TypeError: zip() takes no keyword arguments"}
  - {expect: likely, given: {}, log: "TypeError: dataclass() got an unexpected keyword argument 'slots'"}
  - {expect: quiet, given: {python.version: 3.10.0}, log: "TypeError: zip() takes no keyword arguments"}
