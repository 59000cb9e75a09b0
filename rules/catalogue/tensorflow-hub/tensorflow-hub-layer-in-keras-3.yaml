id: tensorflow-hub-layer-in-keras-3
title: hub.KerasLayer is a Keras 2 layer, and the model is a Keras 3 one
severity: error
needs_log: true
subjects: [tensorflow-hub, keras]
when:
  - keras >=3
log:
  - regex: 'Only instances of .?keras\.Layer.? can be added to a Sequential model\. Received: <tensorflow_hub'
symptom: "Only instances of `keras.Layer` can be added to a Sequential model. Received: <tensorflow_hub.keras_layer"
why: tf.keras is Keras 3 from TensorFlow 2.16 on, while tensorflow-hub builds on tf-keras.
fix:
  - advice: Build the model with tf_keras, or set TF_USE_LEGACY_KERAS=1 before importing TensorFlow.
  - install: [tensorflow <2.16, keras <3]
    advice: That goes back to Keras 2.
reproduced: true
refs:
  - https://github.com/tensorflow/hub/blob/v0.16.1/tensorflow_hub/keras_layer.py
examples:
  - expect: confirmed
    given: {keras: 3.0.0}
    log: "Only instances of `keras.Layer` can be added to a Sequential model. Received: <tensorflow_hub.keras_layer"
  - expect: quiet
    given: {keras: 2.15.0}
    log: "Only instances of `keras.Layer` can be added to a Sequential model. Received: <tensorflow_hub.keras_layer"
