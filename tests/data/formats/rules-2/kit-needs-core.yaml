format: 2
id: kit-needs-core
title: kit needs a newer core
severity: error
needs_log: true
subjects: [kit, core]
log:
  - regex: 'kit needs core (?P<wanted>[\d.]*\d)'
fix:
  - install: "core >={log.wanted}"
  - advice: Ask the system's package manager.
    when: [os.family is linux]
examples:
  - {expect: confirmed, given: {}, log: kit needs core 2.1}
  - {expect: quiet, given: {}}
