format: 2
id: numba-needs-newer-llvmlite
title: numba {numba} needs a newer llvmlite than {llvmlite}
summary: llvmlite is too old for the installed numba
severity: error
needs_log: true
subjects: [numba, llvmlite]
when:
  - numba
log:
  - regex: 'Numba requires at least version (?P<wanted>\S+) of llvmlite'
symptom: "ImportError: Numba requires at least version 0.43.0 of llvmlite."
why: Each numba release pairs with one llvmlite series.
fix:
  - install: "llvmlite ~={log.wanted}"
  - advice: Reinstall numba with its dependencies, so that the matching llvmlite comes too.
refs:
  - https://github.com/numba/numba/blob/0.60.0/numba/__init__.py
examples:
  - {expect: confirmed, given: {numba: 0.60.0}, log: "ImportError: Numba requires at least version 0.43.0 of llvmlite."}
  - {expect: quiet, given: {numba: absent}, log: "ImportError: Numba requires at least version 0.43.0 of llvmlite."}
