id: python-too-new-for-pyo3
title: A package's Rust bindings are older than this Python
severity: error
needs_log: true
subjects: [python]
log:
  - regex: 'interpreter version \(\d\.\d+\) is newer than PyO3'
symptom: "error: the configured Python interpreter version (3.14) is newer than PyO3's maximum supported version (3.13)"
why: A release from before this Python has no wheel for it, and the PyO3 that it pins refuses to build for it.
fix:
  - advice: Make the environment with the Python that the message gives as the maximum.
refs:
  - https://github.com/kagisearch/kagimcp/issues/16
  - https://github.com/AnotherDaniel/smahub/issues/60
examples:
  - expect: confirmed
    given: {}
    log: "error: the configured Python interpreter version (3.14) is newer than PyO3's maximum supported version"
  - {expect: quiet, given: {}}
