format: 2
id: keras-3-code-on-keras-2
title: The code needs Keras 3, but Keras is {keras}
summary: The code needs Keras 3, but Keras 2 is installed
severity: error
needs_log: true
subjects: [keras]
when:
  - keras <3
log:
  - regex: 'cannot import name ''ops'' from ''(tensorflow\.)?keras''|module ''keras\S*'' has no attribute ''ops\'''
symptom: "ImportError: cannot import name 'ops' from 'keras'"
why: keras.ops is new in Keras 3, and TensorFlow before 2.16 installs Keras 2.
fix:
  - install: [keras >=3, tensorflow >=2.16.1]
    when: [tensorflow]
  - install: keras >=3
    when: [no tensorflow]
refs:
  - https://github.com/keras-team/keras/blob/v3.15.1/README.md
examples:
  - {expect: confirmed, given: {keras: 2.15.0}, log: "ImportError: cannot import name 'ops' from 'keras'"}
  - {expect: quiet, given: {keras: 3.0.0}, log: "ImportError: cannot import name 'ops' from 'keras'"}
