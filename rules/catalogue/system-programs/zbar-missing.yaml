id: zbar-missing
title: pyzbar cannot find the zbar library
severity: error
needs_log: true
subjects: [pyzbar]
log:
  - Unable to find zbar shared library
why: pip installs only the Python wrapper.
fix:
  - advice: Install libzbar0 (Debian, Ubuntu), or zbar (Homebrew, conda-forge).
refs:
  - pyzbar/zbar_library.py in the pyzbar 0.1.9 wheel
examples:
  - {expect: confirmed, given: {}, log: "Unable to find zbar shared library"}
  - {expect: quiet, given: {}}
