id: onnxruntime-lacks-provider
title: This build of ONNX Runtime lacks the provider that the code asks for
severity: warning
needs_log: true
subjects: [onnxruntime]
log:
  - regex: 'Specified provider ''(Tensorrt|Dml|ROCM|MIGraphX|OpenVINO|QNN)ExecutionProvider'' is not in available provider names'
symptom: "UserWarning: Specified provider 'DmlExecutionProvider' is not in available provider names."
why: Each provider comes in its own distribution, and they all write to one folder, so the last one installed wins.
fix:
  - advice: >-
      Uninstall every onnxruntime package, then install only the one with that provider: onnxruntime-gpu for TensorRT,
      onnxruntime-directml, onnxruntime-openvino, and so on.
refs:
  - onnxruntime/capi/onnxruntime_inference_collection.py in the onnxruntime 1.22.0 wheel
examples:
  - expect: confirmed
    given: {}
    log: "UserWarning: Specified provider 'DmlExecutionProvider' is not in available provider names."
  - {expect: quiet, given: {}}
