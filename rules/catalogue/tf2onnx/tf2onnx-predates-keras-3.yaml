id: tf2onnx-predates-keras-3
title: tf2onnx {tf2onnx} cannot convert the Sequential models of Keras {keras}
summary: tf2onnx cannot convert the Sequential models of Keras 3
severity: error
needs_log: true
subjects: [tf2onnx, keras]
when:
  - tf2onnx <1.17
  - keras >=3
log:
  - if model.output_names and len(set(model.output_names))
symptom: "AttributeError: 'Sequential' object has no attribute 'output_names'"
why: It reads model.output_names, which those models lack in Keras 3.
fix:
  - install: [tensorflow <2.16, keras <3]
  - advice: tf2onnx 1.17 gets past this line. With the Keras of TensorFlow 2.16.1 it then fails with a KeyError.
reproduced: true
refs:
  - https://github.com/onnx/tensorflow-onnx/blob/v1.16.1/tf2onnx/convert.py
  - https://github.com/onnx/tensorflow-onnx/blob/v1.17.0/tf2onnx/convert.py
examples:
  - expect: confirmed
    given: {tf2onnx: 1.16.1, keras: 3.0.0}
    log: "if model.output_names and len(set(model.output_names))"
  - expect: quiet
    given: {tf2onnx: 1.17.0, keras: 3.0.0}
    log: "if model.output_names and len(set(model.output_names))"
  - expect: quiet
    given: {tf2onnx: 1.16.1, keras: 2.15.0}
    log: "if model.output_names and len(set(model.output_names))"
