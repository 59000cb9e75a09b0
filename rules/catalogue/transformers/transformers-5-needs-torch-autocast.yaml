id: transformers-5-needs-torch-autocast
title: transformers {transformers} calls autocast in a way that torch {torch} lacks
summary: transformers 5 needs torch 2.4 or later
severity: error
needs_log: true
subjects: [transformers, torch]
when:
  - transformers >=5
  - torch <2.4
log:
  - regex: 'is_autocast_enabled\(\) takes no arguments'
symptom: "TypeError: torch.is_autocast_enabled() takes no arguments (1 given)"
why: transformers 5 passes a device type, which torch takes from 2.4.
fix:
  - install: transformers <5
  - install: torch >=2.4
refs:
  - transformers/utils/generic.py in the transformers 5.0.0 wheel
  - torch/_C/__init__.pyi in the torch 2.3.1 and 2.4.0 wheels
examples:
  - expect: confirmed
    given: {transformers: 5.0.0, torch: 2.2.2}
    log: "TypeError: torch.is_autocast_enabled() takes no arguments (1 given)"
  - {expect: quiet, given: {torch: 2.4.0}, log: "TypeError: torch.is_autocast_enabled() takes no arguments (1 given)"}
