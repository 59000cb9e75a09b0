format: 2
id: pydantic-core-mismatch
title: pydantic {pydantic} needs another pydantic-core than {pydantic-core}
summary: pydantic and pydantic-core do not match
severity: error
needs_log: true
subjects: [pydantic, pydantic-core]
when:
  - pydantic >=2
log:
  - regex: 'installed pydantic-core version \(\S+\) is incompatible(?:.* which requires (?P<wanted>[\w.]*\w))?'
symptom: "SystemError: The installed pydantic-core version (2.41.5) is incompatible with the current pydantic version"
why: Each pydantic release works with exactly one pydantic-core.
fix:
  - install: "pydantic-core =={log.wanted}"
  - advice: Upgrade pydantic, which brings its own pydantic-core.
refs:
  - https://github.com/pydantic/pydantic/blob/v2.12.0/pydantic/version.py
examples:
  - expect: confirmed
    given: {pydantic: 2.12.0}
    log: >-
      SystemError: The installed pydantic-core version (2.41.5) is incompatible with the current pydantic version,
      which requires 2.41.1.
  - expect: quiet
    given: {pydantic: 1.10.17}
    log: "SystemError: The installed pydantic-core version (2.41.5) is incompatible with the current pydantic version"
