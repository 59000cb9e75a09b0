id: vllm-quantization-needs-newer-gpu
title: vLLM cannot run this model's quantization on this GPU
severity: error
needs_log: true
subjects: [vllm, gpu]
log:
  - regex: 'is not supported for the current GPU\. Minimum capability'
symptom: "The quantization method fp8 is not supported for the current GPU. Minimum capability: 80."
why: Each method has kernels only from some generation on.
fix:
  - advice: Use a copy of the model in another quantization, or in float16.
refs:
  - vllm/config/vllm.py in the vllm 0.11.2 wheel
examples:
  - expect: confirmed
    given: {}
    log: "The quantization method fp8 is not supported for the current GPU. Minimum capability: 80."
  - {expect: quiet, given: {}}
