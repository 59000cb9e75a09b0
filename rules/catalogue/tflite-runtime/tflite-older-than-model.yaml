id: tflite-older-than-model
title: The TensorFlow Lite interpreter is older than the converter that wrote the model
severity: error
needs_log: true
subjects: [tflite-runtime, tensorflow]
log:
  - regex: 'Didn.t find op for builtin opcode ''\w+'' version ''([2-9]|\d\d)'''
symptom: "ValueError: Didn't find op for builtin opcode 'FULLY_CONNECTED' version '12'."
why: A converter writes the newest version of each operator. tflite-runtime stopped at 2.14.
fix:
  - advice: Use the interpreter of ai-edge-litert, or of a TensorFlow as new as the converter.
  - advice: Convert the model with a TensorFlow as old as the interpreter.
refs:
  - https://github.com/tensorflow/tensorflow/issues/80736
examples:
  - {expect: confirmed, given: {}, log: "ValueError: Didn't find op for builtin opcode 'FULLY_CONNECTED' version '12'."}
  - {expect: quiet, given: {}}
