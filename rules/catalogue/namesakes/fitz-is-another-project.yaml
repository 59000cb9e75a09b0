id: fitz-is-another-project
title: The package fitz is not PyMuPDF
severity: error
needs_log: true
subjects: [fitz, pymupdf]
when:
  - fitz
log:
  - regex: '^\s*(-+> *1 )?from frontend import \*\s*$'
symptom: "ModuleNotFoundError: No module named 'frontend'"
why: PyMuPDF is imported as fitz, and an unrelated package of that name overwrites it.
fix:
  - remove: [fitz]
    install: pymupdf
    reinstall: true
    advice: That restores the files which fitz overwrote.
refs:
  - https://github.com/pymupdf/PyMuPDF/issues/266
  - https://github.com/rzinak/vibora/issues/57
examples:
  - {expect: confirmed, given: {fitz: 0.0.1.dev2}, log: "    from frontend import *"}
  - {expect: quiet, given: {fitz: absent}, log: "    from frontend import *"}
