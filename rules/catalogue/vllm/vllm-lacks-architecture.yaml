id: vllm-lacks-architecture
title: vLLM {vllm} does not know this model's architecture
severity: error
needs_log: true
subjects: [vllm]
log:
  - regex: 'Model architectures \[.*\] are not supported for now'
  - regex: 'Unknown quantization method: \S+ Must be one of'
symptom: "ValueError: Model architectures ['NewForCausalLM'] are not supported for now."
why: vLLM has its own code for each architecture and quantization, so a new model needs a release that came after it.
fix:
  - install: vllm >{vllm}
    advice: The model's card says which release it needs.
  - advice: Upgrade vLLM to the release that the model's card names. If there is none, try --model-impl transformers.
refs:
  - vllm/model_executor/models/registry.py and vllm/config/model.py in the vllm 0.11.2 wheel
examples:
  - expect: confirmed
    given: {vllm: 1.0.0}
    log: "ValueError: Model architectures ['NewForCausalLM'] are not supported for now."
  - {expect: confirmed, given: {vllm: 1.0.0}, log: "Unknown quantization method: mxfp4. Must be one of ['awq']"}
  - {expect: quiet, given: {}}
