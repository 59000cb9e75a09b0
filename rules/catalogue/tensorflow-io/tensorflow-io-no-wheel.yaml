format: 2
id: tensorflow-io-no-wheel
title: tensorflow-io and its GCS filesystem have no wheel for this platform or Python
severity: error
needs_log: true
subjects: [tensorflow-io-gcs-filesystem, os]
log:
  - regex: '(?i)(distribution found for|satisfies the requirement|installation candidates for|Distribution) `?tensorflow[-_]io([-_]gcs[-_]filesystem)?($|[^-_a-z])'
symptom: "ERROR: No matching distribution found for tensorflow-io"
why: >-
  Their Windows wheels end at 0.31.0 and Python 3.11, those for Apple silicon start at 0.34.0, and none is for Python
  3.13. A lock file made for all platforms picks the newest version regardless.
fix:
  - advice: On Windows, pin tensorflow-io-gcs-filesystem to 0.31.0.
    when: [os.family is windows]
  - advice: Use TensorFlow 2.20 or later, which does not require it.
refs:
  - https://github.com/tensorflow/io/blob/e42be7b4b1/README.md
examples:
  - {expect: quiet, given: {}}
  - {expect: confirmed, given: {}, log: "ERROR: No matching distribution found for tensorflow-io"}
