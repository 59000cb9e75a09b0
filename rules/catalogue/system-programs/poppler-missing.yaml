id: poppler-missing
title: Poppler's programs are not installed, or not on PATH
severity: error
needs_log: true
subjects: [pdf2image]
log:
  - Is poppler installed and in PATH?
why: pip installs only the Python wrapper.
fix:
  - advice: Install poppler-utils (Debian, Ubuntu), or poppler (Homebrew, conda-forge).
refs:
  - pdf2image/pdf2image.py in the pdf2image 1.17.0 wheel
examples:
  - {expect: confirmed, given: {}, log: "Is poppler installed and in PATH?"}
  - {expect: quiet, given: {}}
