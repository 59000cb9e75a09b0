id: vllm-feature-needs-newer-gpu
title: vLLM {vllm} has no kernel for this model or mode on this GPU
severity: error
needs_log: true
subjects: [vllm, gpu]
log:
  - VLLM_USE_V1=1 is not supported with Compute Capability
  - Sinks are only supported in FlashAttention 3
why: Its early V1 engine needs Ampere, and the attention sinks of gpt-oss need Hopper unless the Triton backend is used.
fix:
  - install: vllm >{vllm}
    advice: Later releases choose a backend that the GPU can run.
  - advice: Unset VLLM_USE_V1, or choose the Triton attention backend.
refs:
  - vllm/engine/arg_utils.py in the vllm 0.8.5 wheel
  - vllm/v1/attention/backends/flash_attn.py in the vllm 0.10.1 wheel
examples:
  - {expect: confirmed, given: {vllm: 0.10.1}, log: "VLLM_USE_V1=1 is not supported with Compute Capability"}
  - {expect: confirmed, given: {vllm: 0.10.1}, log: "Sinks are only supported in FlashAttention 3"}
  - {expect: quiet, given: {}}
