id: pandas-lacks-frequency-names
title: pandas {pandas} predates this name of a frequency
summary: This pandas predates the frequencies ME, QE and YE
severity: error
needs_log: true
subjects: [pandas]
when:
  - pandas <2.2
log:
  - regex: 'Invalid frequency: \d*(ME|QE|YE)\b'
symptom: "ValueError: Invalid frequency: ME"
why: ME, QE and YE came with pandas 2.2.
fix:
  - install: pandas >=2.2
  - advice: Write M, Q or Y.
refs:
  - by experiment, with pandas 2.1.4 and 2.2.0
examples:
  - {expect: likely, given: {}, log: "ValueError: Invalid frequency: ME"}
  - {expect: quiet, given: {pandas: 2.2.0}, log: "ValueError: Invalid frequency: ME"}
