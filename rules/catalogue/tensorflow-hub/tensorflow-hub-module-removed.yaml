id: tensorflow-hub-module-removed
title: tensorflow-hub {tensorflow-hub} no longer has hub.Module
severity: error
needs_log: true
subjects: [tensorflow-hub]
when:
  - tensorflow-hub >=0.16
log:
  - module 'tensorflow_hub' has no attribute 'Module'
why: 0.16 removed the TensorFlow 1 interface.
fix:
  - advice: Use hub.load or hub.KerasLayer.
  - install: [tensorflow-hub ==0.15.*, tensorflow ==2.15.*]
refs:
  - https://github.com/tensorflow/hub/blob/v0.15.0/tensorflow_hub/__init__.py
  - https://github.com/tensorflow/hub/blob/v0.16.0/tensorflow_hub/__init__.py
examples:
  - {expect: confirmed, given: {tensorflow-hub: 0.16.0}, log: "module 'tensorflow_hub' has no attribute 'Module'"}
  - {expect: quiet, given: {tensorflow-hub: 0.15.0}, log: "module 'tensorflow_hub' has no attribute 'Module'"}
