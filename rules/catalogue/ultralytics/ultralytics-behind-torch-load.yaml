id: ultralytics-behind-torch-load
title: ultralytics {ultralytics} cannot load its checkpoints with torch {torch}
summary: This ultralytics cannot load its checkpoints with torch 2.6 or later
severity: error
subjects: [ultralytics, torch]
when:
  - ultralytics >=8,<8.2.64
  - torch >=2.6
log:
  - regex: 'Unsupported global: GLOBAL ultralytics\.'
symptom: "Unsupported global: GLOBAL ultralytics.nn.tasks.DetectionModel"
why: >-
  They hold pickled models, which torch.load refuses by default from 2.6. Later releases of ultralytics turn that
  default off.
fix:
  - install: ultralytics >=8.2.64
refs:
  - ultralytics/utils/patches.py in the ultralytics 8.2.58 and 8.2.64 wheels
  - https://github.com/ultralytics/ultralytics/issues/19778
  - ultralytics/utils/patches.py in the ultralytics 8.2.63 and 8.2.64 wheels
examples:
  - expect: confirmed
    given: {ultralytics: 8.2.58, torch: 2.6.0}
    log: "Unsupported global: GLOBAL ultralytics.nn.tasks.DetectionModel"
  - expect: quiet
    given: {ultralytics: 8.2.64, torch: 2.6.0}
    log: "Unsupported global: GLOBAL ultralytics.nn.tasks.DetectionModel"
  - expect: quiet
    given: {ultralytics: 8.2.58, torch: 2.5.1}
    log: "Unsupported global: GLOBAL ultralytics.nn.tasks.DetectionModel"
  - {expect: predicted, given: {ultralytics: 8.2.63, torch: 2.6.0}}
