python: "3.12"
install: [tensorflow==2.16.1]
as_of: 2024-04-07
trigger: |
  import tensorflow as tf
  module = tf.Module()
  module.table = {"a": tf.Variable(1.0)}
  tf.function(lambda: module.table)()
fails_with: "_DictWrapper"
expect: tensorflow-dictwrapper-wrapt
needs_log: true
incurable: a variable
