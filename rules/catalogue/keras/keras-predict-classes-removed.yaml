id: keras-predict-classes-removed
title: The Keras of TensorFlow {tensorflow} no longer has predict_classes
summary: Keras no longer has predict_classes
severity: error
needs_log: true
subjects: [keras, tensorflow]
when:
  - tensorflow >=2.6
log:
  - "'Sequential' object has no attribute 'predict_classes'"
why: It was removed in 2.6.
fix:
  - advice: Take the argmax of model.predict(x), or compare it with 0.5 for one sigmoid output.
refs:
  - https://github.com/keras-team/keras/blob/2.3.1/keras/engine/sequential.py
  - https://github.com/keras-team/keras/blob/v2.6.0/keras/engine/sequential.py
examples:
  - {expect: confirmed, given: {tensorflow: 2.6.0}, log: "'Sequential' object has no attribute 'predict_classes'"}
  - {expect: quiet, given: {tensorflow: 2.5.0}, log: "'Sequential' object has no attribute 'predict_classes'"}
