id: matplotlib-inherits-notebook-backend
title: matplotlib was told to use the notebook's backend, which this environment lacks
severity: error
needs_log: true
subjects: [matplotlib, matplotlib-inline]
log:
  - regex: '''module://matplotlib_inline\.backend_inline'' is not a valid value for backend'
symptom: "ValueError: Key backend: 'module://matplotlib_inline.backend_inline' is not a valid value for backend"
why: Jupyter and Colab set MPLBACKEND, and a program that they start in another environment inherits it.
fix:
  - advice: Set MPLBACKEND=Agg for that program.
  - install: matplotlib-inline
    advice: Install it in the environment of the program.
refs:
  - by experiment, with matplotlib 3.9.2
examples:
  - expect: confirmed
    given: {}
    log: "ValueError: Key backend: 'module://matplotlib_inline.backend_inline' is not a valid value for backend"
  - {expect: quiet, given: {}}
