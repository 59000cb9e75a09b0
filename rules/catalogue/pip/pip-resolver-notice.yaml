id: pip-resolver-notice
title: pip's "dependency resolver does not currently take into account"
severity: note
harmless: true
needs_log: true
subjects: [pip]
log:
  - dependency resolver does not currently take into account
why: The install went through, although the line starts with ERROR. The requirements that it lists are judged on their own.
refs:
  - https://github.com/pypa/pip/blob/main/src/pip/_internal/commands/install.py
examples:
  - {expect: confirmed, given: {}, log: "ERROR: pip's dependency resolver does not currently take into account all"}
  - {expect: quiet, given: {}}
