format: 2
id: transformers-rejects-tokenizers
title: transformers refuses the installed tokenizers
severity: error
needs_log: true
subjects: [transformers, tokenizers]
log:
  - regex: 'tokenizers(?P<wanted>[<>=!]\S+) is required for a normal functioning of this module'
symptom: "ImportError: tokenizers>=0.21,<0.22 is required for a normal functioning of this module, but found"
why: >-
  transformers checks the version of tokenizers at import. Another package, or an upgrade of one alone, has moved it
  out of range.
fix:
  - install: "tokenizers {log.wanted}"
  - advice: Upgrade both packages together.
refs:
  - https://github.com/huggingface/transformers/blob/v4.57.6/src/transformers/utils/versions.py
examples:
  - expect: confirmed
    given: {}
    log: "ImportError: tokenizers>=0.21,<0.22 is required for a normal functioning of this module, but found"
  - {expect: quiet, given: {}}
