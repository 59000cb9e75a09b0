id: cairo-missing
title: cairocffi cannot find the Cairo library
severity: error
needs_log: true
subjects: [cairocffi]
log:
  - regex: 'no library called "cairo(-2)?" was found'
symptom: "OSError: no library called \"cairo-2\" was found"
why: pip installs only the Python wrapper.
fix:
  - advice: Install libcairo2 (Debian, Ubuntu), or cairo (Homebrew, conda-forge).
refs:
  - cairocffi/__init__.py in the cairocffi 1.7.1 wheel
examples:
  - {expect: confirmed, given: {}, log: "OSError: no library called \"cairo-2\" was found"}
  - {expect: quiet, given: {}}
