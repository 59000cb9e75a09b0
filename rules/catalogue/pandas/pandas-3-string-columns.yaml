id: pandas-3-string-columns
title: The code takes text columns for NumPy objects, which they are not in pandas {pandas}
summary: The code takes text columns for NumPy objects, which they are not in pandas 3
severity: error
needs_log: true
subjects: [pandas]
when:
  - pandas >=3
log:
  - regex: 'Cannot interpret ''<StringDtype\(.*na_value=nan\)>'' as a data type'
symptom: "TypeError: Cannot interpret '<StringDtype(storage='python', na_value=nan)>' as a data type"
why: pandas 3 gives text a type of its own.
fix:
  - install: pandas <3
  - advice: Upgrade the package in the traceback, or convert those columns with astype(object).
refs:
  - by experiment, with pandas 3.0.0
examples:
  - expect: likely
    given: {}
    log: "TypeError: Cannot interpret '<StringDtype(storage='python', na_value=nan)>' as a data type"
  - expect: quiet
    given: {pandas: 2.3.3}
    log: "TypeError: Cannot interpret '<StringDtype(storage='python', na_value=nan)>' as a data type"
