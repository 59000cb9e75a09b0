id: tf2onnx-uses-np-cast
title: tf2onnx {tf2onnx} uses np.cast, which NumPy 2 removed
summary: tf2onnx uses np.cast, which NumPy 2 removed
severity: warning
subjects: [tf2onnx, numpy]
when:
  - tf2onnx >=1.5.1,<1.17
  - numpy >=2
symptom: "AttributeError: `np.cast` was removed in the NumPy 2.0 release"
why: Its command line stops there for every graph. The functions of tf2onnx.convert log the error and go on.
fix:
  - install: tf2onnx >=1.17
  - install: numpy <2
refs:
  - https://github.com/onnx/tensorflow-onnx/blob/v1.16.1/tf2onnx/tfonnx.py
  - tf2onnx/tfonnx.py in the tf2onnx wheels from 1.5.1 to 1.17.0
  - by experiment, with tf2onnx 1.16.1 and TensorFlow 2.18.0
examples:
  - {expect: predicted, given: {tf2onnx: 1.16.1, numpy: 2.0.0}}
  - {expect: quiet, given: {tf2onnx: 1.17.0, numpy: 2.0.0}}
  - {expect: quiet, given: {tf2onnx: 1.16.1, numpy: 1.26.4}}
  - {expect: predicted, given: {tf2onnx: 1.13.0, numpy: 2.0.0}}
