id: tesseract-missing
title: The program tesseract is not installed, or not on PATH
severity: error
needs_log: true
subjects: [pytesseract]
log:
  - regex: 'tesseract(\.exe)? is not installed or it.s not in your PATH'
symptom: "TesseractNotFoundError: tesseract is not installed or it's not in your PATH."
why: pip installs only the Python wrapper.
fix:
  - advice: >-
      Install tesseract-ocr (Debian, Ubuntu), or tesseract (Homebrew, conda-forge). On Windows, set
      pytesseract.pytesseract.tesseract_cmd to the installed tesseract.exe.
refs:
  - pytesseract/pytesseract.py in the pytesseract 0.3.13 wheel
examples:
  - {expect: confirmed, given: {}, log: "TesseractNotFoundError: tesseract is not installed or it's not in your PATH."}
  - {expect: quiet, given: {}}
