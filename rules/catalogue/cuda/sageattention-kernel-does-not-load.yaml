id: sageattention-kernel-does-not-load
title: The kernels of SageAttention {sageattention} do not load
severity: warning
needs_log: true
subjects: [sageattention, torch]
log:
  - regex: 'SM(80|89|90) kernel is not available'
symptom: "AssertionError: SM89 kernel is not available. Make sure you GPUs with compute capability 8.9."
why: >-
  It says so whenever its compiled module fails to import. Most often that was built for another torch, and the GPU is
  not at fault.
fix:
  - advice: Install the wheel for your exact torch and CUDA, or delete its build folder and compile it again.
  - advice: Run without SageAttention.
refs:
  - https://github.com/thu-ml/SageAttention/issues/173
  - https://github.com/kijai/ComfyUI-KJNodes/issues/255
examples:
  - expect: confirmed
    given: {}
    log: "AssertionError: SM89 kernel is not available. Make sure you GPUs with compute capability 8.9."
  - {expect: quiet, given: {}}
