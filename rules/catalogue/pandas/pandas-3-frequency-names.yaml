id: pandas-3-frequency-names
title: pandas {pandas} no longer takes the old names of frequencies
summary: pandas 3 no longer takes the old names of frequencies
severity: error
needs_log: true
subjects: [pandas]
when:
  - pandas >=3
log:
  - regex: 'Invalid frequency: \d*[HTSLUNA]\b.*Did you mean'
  - is no longer supported for offsets. Please use
symptom: "ValueError: Invalid frequency: H. Failed to parse. Did you mean h?"
why: pandas 3 removed names such as H, T, M and Y.
fix:
  - install: pandas <3
  - advice: Upgrade the package in the traceback. In your own code, write h, min, ME or YE.
refs:
  - by experiment, with pandas 2.3.3 and 3.0.0
examples:
  - {expect: likely, given: {}, log: "ValueError: Invalid frequency: H. Failed to parse. Did you mean h?"}
  - {expect: likely, given: {}, log: "is no longer supported for offsets. Please use"}
  - {expect: quiet, given: {pandas: 2.3.3}, log: "ValueError: Invalid frequency: H. Failed to parse. Did you mean h?"}
