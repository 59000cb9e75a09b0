id: antlr-runtime-differs-from-parser
title: antlr4-python3-runtime {antlr4-python3-runtime} cannot run a parser that another release made
severity: error
needs_log: true
subjects: [antlr4-python3-runtime]
log:
  - regex: 'Could not deserialize ATN with version'
symptom: "Exception: Could not deserialize ATN with version 3 (expected 4)."
why: >-
  The format changed in 4.10. omegaconf and Hydra need 4.9, and the LaTeX parsers of SymPy and others need a later one.
fix:
  - advice: >-
      If the message says "expected 4", install antlr4-python3-runtime==4.9.3. Otherwise install the release that the
      package in the traceback requires.
refs:
  - by experiment, with omegaconf 2.3.0 and antlr4-python3-runtime 4.10 and 4.13.2
examples:
  - {expect: confirmed, given: {}, log: "Exception: Could not deserialize ATN with version 3 (expected 4)."}
  - {expect: quiet, given: {}}
