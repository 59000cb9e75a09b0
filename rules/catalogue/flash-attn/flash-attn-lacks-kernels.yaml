id: flash-attn-lacks-kernels
title: flash-attn is installed without its compiled kernels
severity: error
needs_log: true
subjects: [flash-attn]
log:
  - No module named 'flash_attn_2_cuda'
why: >-
  It was built with FLASH_ATTENTION_SKIP_CUDA_BUILD, or for another Python, or a checkout hides the installed package.
fix:
  - advice: Uninstall flash-attn, then install the wheel for your Python, torch and CUDA.
refs:
  - https://github.com/Dao-AILab/flash-attention/blob/v2.8.3/setup.py
examples:
  - {expect: confirmed, given: {}, log: "No module named 'flash_attn_2_cuda'"}
  - {expect: quiet, given: {}}
