id: python-too-old-for-generic-builtins
title: The code needs Python 3.9 or later, not {python.version}
summary: The code may need Python 3.9 or later
severity: warning
needs_log: true
subjects: [python]
when:
  - python.version <3.9
log:
  - regex: 'TypeError: ''(type|ABCMeta)'' object is not subscriptable'
symptom: "TypeError: 'type' object is not subscriptable"
why: Annotations such as list[int] came with Python 3.9.
fix:
  - advice: Use a newer Python, or an older release of the package in the traceback.
refs:
  - by experiment, with Python 3.8
examples:
  - {expect: likely, given: {}, log: "TypeError: 'type' object is not subscriptable"}
  - {expect: quiet, given: {python.version: 3.9.18}, log: "TypeError: 'type' object is not subscriptable"}
