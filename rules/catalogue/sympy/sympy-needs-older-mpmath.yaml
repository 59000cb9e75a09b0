id: sympy-needs-older-mpmath
title: SymPy {sympy} does not import with mpmath {mpmath}
summary: This SymPy does not import with the first alpha of mpmath 1.4
severity: error
subjects: [sympy, mpmath]
when:
  - sympy >=1.6,<1.12.1
  - mpmath ==1.4.0a0
log:
  - module 'mpmath' has no attribute 'rational'
why: torch imports SymPy, and pip's --pre option, which nightlies need, brings an alpha of mpmath 1.4.
fix:
  - install: mpmath <1.4
refs:
  - https://github.com/sympy/sympy/issues/26273
  - https://github.com/underworldcode/underworld3-archive/issues/167
  - by experiment, with mpmath 1.4.0a0, 1.4.0a1 and 1.4.0
examples:
  - {expect: confirmed, given: {sympy: "1.12", mpmath: 1.4.0a0}, log: "module 'mpmath' has no attribute 'rational'"}
  - {expect: quiet, given: {sympy: "1.12", mpmath: 1.3.0}, log: "module 'mpmath' has no attribute 'rational'"}
  - {expect: predicted, given: {sympy: 1.11.1, mpmath: 1.4.0a0}}
  - {expect: quiet, given: {sympy: "1.12", mpmath: 1.4.0}}
