python: "3.12"
# No TensorFlow imports with NumPy 2.6 yet.
install: [tensorflow, numpy<2.6]
trigger: import tensorflow as tf; tf.keras.layers.Dense(2)(tf.ones((1, 2)))
quiet: true
deep: true
