id: vllm-other-rope-config
title: vLLM {vllm} cannot read the RoPE settings as transformers gives them
severity: error
needs_log: true
subjects: [vllm, transformers]
log:
  - assert "factor" in rope_scaling
  - regex: 'Found conflicts between ''rope_type=\w+'' \(modern field\)'
why: transformers rewrites those of Qwen-VL and other models, in ways that only a vLLM of its age expects.
fix:
  - install: vllm >{vllm}
    advice: Let it choose transformers.
  - advice: Install a transformers of the same age as vLLM.
refs:
  - vllm/config.py in the vllm 0.6.3 and 0.6.3.post1 wheels
  - vllm/transformers_utils/config.py in the vllm 0.11.2 wheel
examples:
  - {expect: confirmed, given: {vllm: 0.6.2}, log: "assert \"factor\" in rope_scaling"}
  - expect: confirmed
    given: {vllm: 0.6.2}
    log: "ValueError: Found conflicts between 'rope_type=default' (modern field) and 'type=mrope' (legacy field)."
  - {expect: quiet, given: {}}
