id: keras-2-and-3-mixed
title: Objects of two copies of Keras are mixed
severity: error
needs_log: true
subjects: [keras, tf-keras, tensorflow]
log:
  - regex: 'Could not interpret optimizer identifier: <(tf_)?keras\.src\.optimizers'
symptom: "ValueError: Could not interpret optimizer identifier: <keras.src.optimizers.adam.Adam object at 0x7f>"
why: From TensorFlow 2.16, tf.keras is Keras 3, while the models of transformers and others are built on tf-keras.
fix:
  - advice: Import the optimizer from tf_keras, or set TF_USE_LEGACY_KERAS=1 before TensorFlow is imported.
refs:
  - https://github.com/amaiya/ktrain/issues/529
  - https://github.com/keras-team/keras/issues/21666
examples:
  - expect: confirmed
    given: {}
    log: "ValueError: Could not interpret optimizer identifier: <keras.src.optimizers.adam.Adam object at 0x7f>"
  - {expect: quiet, given: {}}
