id: requires-python
builtin: true
traits: [needs-other-release]
title: A package does not support this version of Python
severity: warning
why: It was installed by another Python, or with the installer's check turned off.
wording:
  title: "{package} needs Python {wanted}, but this is {python}"
  use_python: Use Python {wanted}.
