id: chromadb-cannot-import-onnxruntime
title: chromadb cannot import onnxruntime
severity: error
needs_log: true
subjects: [chromadb, onnxruntime]
log:
  - The onnxruntime python package is not installed
why: It says so whenever that import fails, also if a DLL does not load.
fix:
  - advice: Run "import onnxruntime" to see the cause. On Windows, install the latest Visual C++ Redistributable.
refs:
  - chromadb/utils/embedding_functions/onnx_mini_lm_l6_v2.py in the chromadb 0.5.20 wheel
examples:
  - {expect: confirmed, given: {}, log: "The onnxruntime python package is not installed"}
  - {expect: quiet, given: {}}
