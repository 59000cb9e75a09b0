id: google-genai-missing
title: google.genai comes from the package google-genai, which is not installed
severity: error
needs_log: true
subjects: [google-genai]
log:
  - cannot import name 'genai' from 'google'
why: google is a namespace that many packages share. google-generativeai is another, older one.
fix:
  - install: google-genai
    advice: Then restart Python.
refs:
  - The files of google-genai 3.12.0
examples:
  - {expect: confirmed, given: {}, log: "cannot import name 'genai' from 'google'"}
  - {expect: quiet, given: {}}
