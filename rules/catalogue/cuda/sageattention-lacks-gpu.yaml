id: sageattention-lacks-gpu
title: SageAttention {sageattention} has no kernel for this GPU
severity: error
needs_log: true
subjects: [sageattention, gpu]
log:
  - regex: 'Unsupported CUDA architecture: sm\d+'
symptom: "ValueError: Unsupported CUDA architecture: sm120"
why: It picks a kernel from a fixed list of generations.
fix:
  - advice: For a new GPU, build a newer SageAttention. Otherwise run without it.
refs:
  - https://github.com/thu-ml/SageAttention/blob/main/sageattention/core.py
examples:
  - {expect: confirmed, given: {}, log: "ValueError: Unsupported CUDA architecture: sm120"}
  - {expect: quiet, given: {}}
