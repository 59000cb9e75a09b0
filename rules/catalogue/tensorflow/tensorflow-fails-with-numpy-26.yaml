id: tensorflow-fails-with-numpy-26
title: TensorFlow {tensorflow} cannot be imported with NumPy {numpy}
summary: TensorFlow cannot be imported with NumPy 2.6
severity: error
subjects: [tensorflow, numpy]
# Run with TensorFlow 2.20.0, 2.21.0 and 2.22.1. Earlier releases declare an upper bound.
when:
  - tensorflow >=2.20,<=2.22.1
  - numpy ==2.6.*
  - tensorflow.channel is release
log:
  - "'builtin_function_or_method' object has no attribute '_tf_api_names'"
symptom: "AttributeError: 'builtin_function_or_method' object has no attribute '_tf_api_names'"
why: >-
  TensorFlow sets an attribute on numpy.issubdtype, which is a compiled function in NumPy 2.6. It declares no upper
  bound, so installers pair the two.
fix:
  - install: numpy <2.6
reproduced: true
examples:
  - {expect: predicted, given: {tensorflow: 2.20.0, numpy: 2.6.0}}
  - {expect: predicted, given: {tensorflow: 2.22.1, numpy: 2.6.0}}
  - {expect: quiet, given: {tensorflow: 2.22.1, numpy: 2.5.5}}
  - {expect: quiet, given: {tensorflow: 2.23.0, numpy: 2.6.0}}
  - expect: likely
    given: {}
    log: "AttributeError: 'builtin_function_or_method' object has no attribute '_tf_api_names'"
