id: libmagic-missing
title: python-magic cannot find libmagic
severity: error
needs_log: true
subjects: [python-magic]
log:
  - failed to find libmagic
why: pip installs only the Python wrapper.
fix:
  - advice: >-
      Install libmagic1 (Debian, Ubuntu), or libmagic (Homebrew, conda-forge). On Windows, install the Python package
      python-magic-bin.
refs:
  - magic/loader.py in the python-magic 0.4.27 wheel
examples:
  - {expect: confirmed, given: {}, log: "failed to find libmagic"}
  - {expect: quiet, given: {}}
