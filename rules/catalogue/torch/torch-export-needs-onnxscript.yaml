id: torch-export-needs-onnxscript
title: The ONNX exporter of torch {torch} needs onnxscript
summary: The ONNX exporter of torch needs onnxscript
severity: error
needs_log: true
subjects: [torch, onnxscript]
when:
  - no onnxscript
log:
  - No module named 'onnxscript'
why: From 2.9, torch.onnx.export uses it by default, and torch does not install it.
fix:
  - install: onnxscript
  - advice: Pass dynamo=False to torch.onnx.export.
refs:
  - torch/onnx in the torch 2.8.0 and 2.9.0 wheels
examples:
  - {expect: confirmed, given: {onnxscript: absent}, log: "No module named 'onnxscript'"}
  - {expect: quiet, given: {onnxscript: 0.5.0}, log: "No module named 'onnxscript'"}
