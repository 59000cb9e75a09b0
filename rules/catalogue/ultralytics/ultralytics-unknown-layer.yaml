id: ultralytics-unknown-layer
title: ultralytics {ultralytics} lacks a layer that the checkpoint uses
severity: error
needs_log: true
subjects: [ultralytics]
when:
  # Older releases have a rule of their own.
  - ultralytics >=8.3.78
log:
  - regex: 'Can''t get attribute ''\w+'' on <module ''ultralytics\.(nn|utils\.loss)'
symptom: "AttributeError: Can't get attribute 'Segment26' on <module 'ultralytics.nn.modules.head'"
why: >-
  A checkpoint is a pickle that names its classes. This one was saved by a newer release, or by a fork with layers of
  its own.
fix:
  - install: ultralytics >{ultralytics}
    advice: It should be at least as new as the model.
  - advice: Upgrade ultralytics, or install the fork that the model was trained with.
refs:
  - ultralytics/nn/tasks.py in the ultralytics 8.2.63 wheel
examples:
  - expect: likely
    given: {}
    log: "AttributeError: Can't get attribute 'Segment26' on <module 'ultralytics.nn.modules.head'"
  - expect: quiet
    given: {ultralytics: 8.2.0}
    log: "AttributeError: Can't get attribute 'Segment26' on <module 'ultralytics.nn.modules.head'"
