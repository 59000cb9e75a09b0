id: pydantic-core-for-other-platform
title: pydantic-core was installed for another Python or platform
severity: error
needs_log: true
subjects: [pydantic-core, python]
log:
  - No module named 'pydantic_core._pydantic_core'
why: >-
  Its compiled module fits one version of Python on one platform. Packages copied into a Lambda layer or an image often
  do not.
fix:
  - advice: Install the packages with the Python that will run them, or pass pip its --platform and --python-version.
refs:
  - by experiment, with pydantic 2.9.2
examples:
  - {expect: confirmed, given: {}, log: "No module named 'pydantic_core._pydantic_core'"}
  - {expect: quiet, given: {}}
