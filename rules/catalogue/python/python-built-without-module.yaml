format: 2
id: python-built-without-module
title: This Python was built without a standard module
severity: error
needs_log: true
subjects: [python]
log:
  - regex: 'ModuleNotFoundError: No module named ''_(bz2|lzma|sqlite3|ctypes|ssl)'''
  - the ssl module in Python is not available
symptom: "ModuleNotFoundError: No module named '_bz2'"
why: A build from source, as pyenv makes, skips each module whose library's headers are missing.
fix:
  - advice: >-
      Install the headers (on Debian: libbz2-dev liblzma-dev libsqlite3-dev libffi-dev libssl-dev) and build Python
      again.
    when: [os.family is linux]
  - advice: Use a prebuilt Python from uv, conda or the system. With conda, activate the environment first.
refs:
  - https://github.com/python/cpython/issues/116224
  - https://github.com/pyenv/pyenv/issues/2265
examples:
  - {expect: quiet, given: {}}
  - {expect: confirmed, given: {}, log: "ModuleNotFoundError: No module named '_bz2'"}
  - expect: confirmed
    given: {}
    log: "pip is configured with locations that require TLS/SSL, however the ssl module in Python is not available."
