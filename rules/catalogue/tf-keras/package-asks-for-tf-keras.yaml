id: package-asks-for-tf-keras
title: The package in the traceback needs tf-keras with TensorFlow {tensorflow}
summary: The package in the traceback needs tf-keras
severity: error
needs_log: true
subjects: [tensorflow, tf-keras]
log:
  - regex: 'You have tensorflow \S+ and this requires tf-keras'
symptom: "ValueError: You have tensorflow 2.16.1 and this requires tf-keras package."
why: DeepFace and RetinaFace are written for Keras 2, which TensorFlow no longer installs from 2.16.
fix:
  - install: tf-keras =={tensorflow:minor}.*
    advice: It must be of the same minor version as TensorFlow.
  - advice: Install the tf-keras of the same minor version as TensorFlow.
refs:
  - deepface/commons/package_utils.py in the deepface 0.0.93 wheel
  - retinaface/commons/package_utils.py in the retina-face 0.0.17 wheel
examples:
  - expect: confirmed
    given: {tensorflow: 2.16.1}
    log: "ValueError: You have tensorflow 2.16.1 and this requires tf-keras package."
  - {expect: quiet, given: {}}
