format: 2
id: transformers-rejects-huggingface-hub
title: transformers refuses the installed huggingface-hub
severity: error
needs_log: true
subjects: [transformers, huggingface-hub]
log:
  - regex: 'huggingface[-_]hub(?P<wanted>[<>=!]\S+) is required for a normal functioning of this module'
symptom: "ImportError: huggingface-hub>=0.34.0,<1.0 is required for a normal functioning of this module, but found"
why: >-
  transformers checks the version of huggingface-hub at import. Another package, or an upgrade of one alone, has
  moved it out of range.
fix:
  - install: "huggingface-hub {log.wanted}"
  - advice: Upgrade both packages together.
refs:
  - https://github.com/huggingface/transformers/blob/v4.57.6/src/transformers/utils/versions.py
examples:
  - expect: confirmed
    given: {}
    log: "ImportError: huggingface-hub>=0.34.0,<1.0 is required for a normal functioning of this module, but found"
  - {expect: quiet, given: {}}
