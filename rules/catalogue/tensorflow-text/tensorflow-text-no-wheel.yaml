format: 2
id: tensorflow-text-no-wheel
title: tensorflow-text has no wheel for this platform or Python
severity: error
needs_log: true
subjects: [tensorflow-text, os]
log:
  - regex: '(?i)(distribution found for|satisfies the requirement|installation candidates for|Distribution) `?tensorflow[-_]text($|[^-_a-z])'
symptom: "ERROR: No matching distribution found for tensorflow-text"
why: >-
  Its Windows wheels end at 2.10. Those for Apple silicon start at 2.17, for Linux on ARM and Python 3.12 at 2.18.1,
  and for Python 3.13 at 2.20.1.
fix:
  - advice: Install a release that has a wheel, with the TensorFlow of the same minor version.
    when: [os.family is linux|macos]
  - advice: On Windows, use WSL 2.
    when: [os.family is windows]
refs:
  - https://github.com/tensorflow/text/issues/823
examples:
  - {expect: quiet, given: {}}
  - {expect: confirmed, given: {}, log: "ERROR: No matching distribution found for tensorflow-text"}
