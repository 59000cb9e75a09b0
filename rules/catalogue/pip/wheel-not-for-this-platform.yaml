id: wheel-not-for-this-platform
title: A wheel file is for another Python or system
severity: error
needs_log: true
subjects: [python, os]
log:
  - regex: '(?P<package>[A-Za-z][\w.]*)-\d[^\s/\\]*\.whl is not a supported wheel (on|for) this platform'
symptom: "ERROR: demo-1.0-cp310-cp310-win_amd64.whl is not a supported wheel on this platform."
why: The file's name says which Python (cp311) and which system (win_amd64) it is for.
fix:
  - advice: >-
      Take the file whose tags appear in `python -m pip debug --verbose`, or use the Python that it was built for. An
      old pip may need upgrading first.
refs:
  - https://github.com/pypa/pip/blob/main/src/pip/_internal/resolution/resolvelib/factory.py
examples:
  - expect: confirmed
    given: {}
    log: "ERROR: demo-1.0-cp310-cp310-win_amd64.whl is not a supported wheel on this platform."
  - {expect: quiet, given: {}}
