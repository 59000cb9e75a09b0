id: pickle-protocol-too-new
title: The pickle was written by a newer Python than {python.version}
summary: The pickle was written by a newer Python
severity: error
needs_log: true
subjects: [python]
when:
  - python.version <3.8
log:
  - "unsupported pickle protocol: 5"
why: Protocol 5 came with Python 3.8.
fix:
  - advice: Load it in Python 3.8 or later, or save it again with protocol=4.
refs:
  - by experiment, with Python 3.7 and 3.11
examples:
  - {expect: likely, given: {}, log: "unsupported pickle protocol: 5"}
  - {expect: quiet, given: {python.version: 3.8.18}, log: "unsupported pickle protocol: 5"}
