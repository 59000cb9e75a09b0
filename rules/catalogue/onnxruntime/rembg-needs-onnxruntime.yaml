id: rembg-needs-onnxruntime
title: rembg cannot import onnxruntime
severity: error
needs_log: true
subjects: [rembg, onnxruntime]
log:
  - No onnxruntime backend found
why: It comes only with one of the extras of rembg.
fix:
  - install: rembg[cpu]
    advice: For an NVIDIA GPU, take rembg[gpu].
refs:
  - rembg/bg.py in the rembg 2.0.86 wheel
examples:
  - {expect: confirmed, given: {}, log: "No onnxruntime backend found"}
  - {expect: quiet, given: {}}
