id: keras-3-needs-newer-tensorflow
title: Keras {keras} supports TensorFlow 2.16.1 and later, not {tensorflow}
severity: note
subjects: [keras, tensorflow]
when:
  - keras >=3
  - tensorflow <2.16
why: Models do train on TensorFlow 2.15, but tf.keras is then Keras 3, where that release expects Keras 2.
fix:
  - install: tensorflow >=2.16.1
  - install: keras <3
refs:
  - https://github.com/keras-team/keras/blob/v3.15.1/README.md
  - by experiment, with Keras 3.0.5, 3.3.3 and 3.10.0 on TensorFlow 2.15.1
examples:
  - {expect: predicted, given: {keras: 3.0.0, tensorflow: 2.15.0}}
  - {expect: quiet, given: {keras: 3.0.0, tensorflow: 2.16.1}}
  - {expect: quiet, given: {keras: 2.15.0, tensorflow: 2.15.0}}
