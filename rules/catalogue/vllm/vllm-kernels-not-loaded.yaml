id: vllm-kernels-not-loaded
title: The compiled operators of vLLM {vllm} are not loaded
severity: error
needs_log: true
subjects: [vllm, torch]
log:
  - regex: '''_OpNamespace'' ''_(moe_|rocm_)?C(_cache_ops|_utils)?'' object has no attribute'
symptom: "AttributeError: '_OpNamespace' '_C' object has no attribute 'silu_and_mul'"
why: >-
  If its extension fails to import, vLLM only warns: Failed to import from vllm._C. It was built for another torch or
  device, or a checkout hides the installed package.
fix:
  - advice: >-
      Install vLLM in a new environment and let it choose torch. Do not run it from inside a checkout that was not
      built.
refs:
  - vllm/_custom_ops.py in the vllm 0.8.5 wheel
examples:
  - {expect: confirmed, given: {}, log: "AttributeError: '_OpNamespace' '_C' object has no attribute 'silu_and_mul'"}
  - {expect: quiet, given: {}}
