id: onnxruntime-cannot-pin-threads
title: ONNX Runtime cannot pin its threads to processors
severity: note
needs_log: true
subjects: [onnxruntime]
log:
  - pthread_setaffinity_np failed for thread
why: The container or job may use only some of them. It runs on, but perhaps slowly.
fix:
  - advice: Set intra_op_num_threads in the session options.
refs:
  - onnxruntime_pybind11_state in the onnxruntime 1.20.1 wheel
examples:
  - {expect: confirmed, given: {}, log: "pthread_setaffinity_np failed for thread"}
  - {expect: quiet, given: {}}
