id: auto-gptq-lacks-extension
title: AutoGPTQ has no compiled kernels that load
severity: note
needs_log: true
subjects: [auto-gptq, torch]
log:
  - regex: '(^|\s)CUDA extension not installed\.'
symptom: CUDA extension not installed.
why: Its wheels fit one torch and CUDA. Without the kernels, models run very slowly.
fix:
  - advice: Build auto-gptq from source with --no-build-isolation, or use GPTQModel.
refs:
  - auto_gptq/nn_modules/qlinear/qlinear_cuda_old.py in the auto-gptq 0.7.1 wheel
examples:
  - {expect: confirmed, given: {}, log: "CUDA extension not installed."}
  - {expect: quiet, given: {}}
