id: externally-managed-environment
title: pip may not change the system's own Python
severity: error
needs_log: true
subjects: [python, os]
log:
  - "error: externally-managed-environment"
  - is externally managed, and indicates the following
why: The distribution has marked this Python as managed by its own package manager.
fix:
  - advice: Make a virtual environment with `python3 -m venv .venv`, activate it, and install there.
refs:
  - https://github.com/pypa/pip/blob/main/src/pip/_internal/exceptions/__init__.py
examples:
  - {expect: confirmed, given: {}, log: "error: externally-managed-environment"}
  - {expect: confirmed, given: {}, log: "error: The interpreter at `/usr` is externally managed, and indicates the following:"}
  - {expect: quiet, given: {}}
