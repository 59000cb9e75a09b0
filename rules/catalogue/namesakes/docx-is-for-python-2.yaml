id: docx-is-for-python-2
title: The package docx runs only on Python 2
severity: error
needs_log: true
subjects: [docx, python-docx]
log:
  - from exceptions import PendingDeprecationWarning
why: Its successor is published as python-docx.
fix:
  - remove: docx
    install: python-docx
    advice: The module keeps the name docx.
refs:
  - docx.py in docx 0.2.4
examples:
  - {expect: confirmed, given: {}, log: "from exceptions import PendingDeprecationWarning"}
  - {expect: quiet, given: {}}
