id: tensorflow-summary-needs-tensorboard
title: tf.summary needs TensorBoard, which is missing or does not import
severity: error
needs_log: true
subjects: [tensorflow, tensorboard]
when:
  - tensorflow
log:
  - TensorBoard is not installed, missing implementation for
why: TensorFlow no longer installs TensorBoard from 2.21 on.
fix:
  - install: tensorboard
    advice: Then restart Python.
refs:
  - https://github.com/tensorflow/tensorflow/blob/v2.22.0/tensorflow/python/summary/tb_summary.py
examples:
  - {expect: confirmed, given: {tensorflow: 2.21.0}, log: "TensorBoard is not installed, missing implementation for"}
  - {expect: quiet, given: {tensorflow: absent}, log: "TensorBoard is not installed, missing implementation for"}
