id: vllm-needs-transformers-4
title: vLLM {vllm} reads a tokenizer attribute that transformers {transformers} no longer has
summary: vLLM reads a tokenizer attribute that transformers 5 no longer has
severity: error
subjects: [vllm, transformers]
when:
  - vllm >=0.4,<0.12
  - transformers >=5
log:
  - has no attribute all_special_tokens_extended
why: transformers 5 removed all_special_tokens_extended, which vLLM reads from every tokenizer.
fix:
  - install: transformers <5
  - install: vllm >=0.12
refs:
  - https://github.com/vllm-project/vllm/pull/29686
  - https://github.com/QwenLM/Qwen3-VL/issues/2058
  - vllm/transformers_utils/tokenizer.py in the vllm 0.11.2 and 0.12.0 wheels
  - vllm/transformers_utils/tokenizer.py in the vllm wheels from 0.3.3 to 0.12.0
examples:
  - {expect: confirmed, given: {vllm: 0.11.0, transformers: 5.1.0}, log: "has no attribute all_special_tokens_extended"}
  - {expect: quiet, given: {vllm: 0.12.0, transformers: 5.1.0}, log: "has no attribute all_special_tokens_extended"}
  - {expect: quiet, given: {vllm: 0.11.0, transformers: 4.57.6}, log: "has no attribute all_special_tokens_extended"}
  - {expect: predicted, given: {vllm: 0.4.0, transformers: 5.0.0}}
