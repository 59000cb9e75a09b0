id: pip-cannot-uninstall
title: pip cannot replace a package that has no list of its files
severity: error
needs_log: true
subjects: [pip]
log:
  - regex: 'Cannot uninstall ''?(?P<package>\w[\w.-]*)(''\. It is a distutils| \S+, RECORD file not found| (\d\S*|None)$)'
symptom: "ERROR: Cannot uninstall 'PyYAML'. It is a distutils installed project"
why: The system's package manager or distutils installed it, or its record was lost.
fix:
  - advice: Install into a virtual environment, which does not hold the system's packages.
  - advice: In a container, install that one package first, with --ignore-installed.
refs:
  - https://github.com/pypa/pip/blob/main/src/pip/_internal/exceptions/__init__.py
examples:
  - {expect: confirmed, given: {}, log: "ERROR: Cannot uninstall 'kit'. It is a distutils installed project"}
  - {expect: confirmed, given: {}, log: "ERROR: Cannot uninstall kit 1.4, RECORD file not found."}
  - {expect: confirmed, given: {}, log: "× Cannot uninstall kit 1.4"}
  - {expect: quiet, given: {}, log: "Cannot uninstall the driver"}
