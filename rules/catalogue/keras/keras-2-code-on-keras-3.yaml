id: keras-2-code-on-keras-3
title: The code was written for Keras 2, but Keras is {keras}
summary: The code was written for Keras 2, but Keras 3 is installed
severity: error
needs_log: true
subjects: [keras, tensorflow]
when:
  - keras >=3
log:
  - "`keras.optimizers.legacy` is not supported in Keras 3"
  - regex: 'Error: `[\w.]+` is not available with Keras 3'
  - regex: 'No module named ''keras\.(src\.engine|preprocessing\.text)\'''
  - cannot import name 'ImageDataGenerator' from 'keras.preprocessing.image'
  - regex: 'keras\.(_tf_keras\.keras\.)?layers'' has no attribute ''experimental\'''
  - No module named 'tensorflow.keras.layers.experimental'
  - module 'keras._tf_keras.keras' has no attribute '__internal__'
  - regex: 'object has no attribute ''(fit|predict|evaluate)_generator\'''
  - "Argument(s) not recognized: {'lr'"
  - regex: 'module ''\S*keras\.backend'' has no attribute ''(mean|sum|flatten|clip|shape|int_shape|square)\'''
why: TensorFlow installs Keras 3 from 2.16 on, and Keras 3 dropped much of the old interface.
fix:
  - advice: Port the code, or upgrade the last package in the traceback.
  - advice: >-
      Install the tf-keras of the same minor version as TensorFlow, set TF_USE_LEGACY_KERAS=1, and use tf.keras.
  - install: [tensorflow <2.16, keras <3]
    advice: That goes back to Keras 2.
reproduced: true
refs:
  - https://github.com/keras-team/keras/blob/v3.15.1/README.md
  - https://github.com/tensorflow/tensorflow/blob/v2.16.1/tensorflow/python/util/lazy_loader.py
examples:
  - {expect: confirmed, given: {keras: 3.0.0}, log: "`keras.optimizers.legacy` is not supported in Keras 3"}
  - {expect: quiet, given: {keras: 2.15.0}, log: "`keras.optimizers.legacy` is not supported in Keras 3"}
  - {expect: likely, given: {}, log: "AttributeError: `dense` is not available with Keras 3."}
  - {expect: likely, given: {}, log: "No module named 'keras.src.engine'"}
  - {expect: likely, given: {}, log: "cannot import name 'ImageDataGenerator' from 'keras.preprocessing.image'"}
  - {expect: likely, given: {}, log: "module 'keras._tf_keras.keras.layers' has no attribute 'experimental'"}
  - {expect: likely, given: {}, log: "No module named 'tensorflow.keras.layers.experimental'"}
  - {expect: likely, given: {}, log: "module 'keras._tf_keras.keras' has no attribute '__internal__'"}
  - {expect: likely, given: {}, log: "'Sequential' object has no attribute 'fit_generator'"}
  - {expect: likely, given: {}, log: "Argument(s) not recognized: {'lr'"}
  - {expect: likely, given: {}, log: "module 'keras.backend' has no attribute 'mean'"}
