id: keras-internals-moved
title: Keras {keras} no longer has keras.engine, np_utils or its other inner modules
severity: error
needs_log: true
subjects: [keras]
when:
  - keras >=2.13
log:
  - regex: 'No module named ''keras\.(engine''|utils\.(np|vis|generic|data|layer|conv|tf)_utils'')'
  - regex: 'cannot import name ''(np|vis|generic|data|layer|conv|tf)_utils'' from ''keras\.utils\'''
  - regex: 'No module named ''(tensorflow\.)?keras\.wrappers'
symptom: No module named 'keras.engine'
why: Keras 2.13 moved all that is not public under keras.src, and dropped the scikit-learn wrappers.
fix:
  - advice: Use the public names, such as keras.utils.to_categorical, and SciKeras for the wrappers.
  - install: [tensorflow <2.13, keras <2.13]
reproduced: true
refs:
  - https://github.com/keras-team/keras/blob/v2.12.0/keras/utils/np_utils.py
examples:
  - {expect: confirmed, given: {keras: 2.13.1}, log: "No module named 'keras.engine'"}
  - {expect: quiet, given: {keras: 2.12.0}, log: "No module named 'keras.engine'"}
  - {expect: likely, given: {}, log: "cannot import name 'np_utils' from 'keras.utils'"}
  - {expect: likely, given: {}, log: "No module named 'tensorflow.keras.wrappers'"}
