id: pandas-3-keeps-column-type
title: pandas {pandas} refuses a value that does not fit the type of the column
summary: pandas 3 refuses a value that does not fit the type of the column
severity: error
needs_log: true
subjects: [pandas]
when:
  - pandas >=3
log:
  - regex: 'TypeError: Invalid value ''.*'' for dtype ''(u?int\d+|float\d+|bool|str)'''
symptom: "TypeError: Invalid value 'x' for dtype 'int64'"
why: pandas 2 changed the type of the column to fit.
fix:
  - install: pandas <3
  - advice: Upgrade the package in the traceback. In your own code, convert the column with astype() first.
refs:
  - by experiment, with pandas 2.3.3 and 3.0.0
examples:
  - {expect: likely, given: {}, log: "TypeError: Invalid value 'x' for dtype 'int64'"}
  - {expect: quiet, given: {pandas: 2.3.3}, log: "TypeError: Invalid value 'x' for dtype 'int64'"}
