format: 3
id: kit-is-too-old
title: kit is too old
severity: error
when: [kit <2]
log_suffices: true
log: [the kit is worn out]
fix:
  - install: kit >=2
examples:
  - {expect: predicted, given: {kit: "1.0"}}
  - {expect: confirmed, given: {}, log: the kit is worn out}
  - {expect: quiet, given: {kit: "2.0"}}
