id: gpu-lacks-bfloat16
title: The code asks for bfloat16, which this GPU does not have
severity: warning
needs_log: true
subjects: [gpu, torch]
when:
  - gpu.compute_capability <8
log:
  - Current CUDA Device does not support bfloat16
  - Your setup doesn't support bf16/gpu
  - regex: 'CUBLAS_STATUS_NOT_SUPPORTED when calling .*CUDA_R_16BF'
why: "bfloat16 needs compute capability 8.0: A100, RTX 30 or later. transformers says the same if torch sees no GPU."
fix:
  - advice: "Use float16: in training arguments, set bf16=False and fp16=True."
refs:
  - torch/amp/autocast_mode.py in the torch 2.5.1 wheel
  - transformers/training_args.py in the transformers 4.57.1 wheel
  - https://github.com/opendatalab/MinerU/issues/1508
examples:
  - {expect: likely, given: {}, log: "Current CUDA Device does not support bfloat16"}
  - {expect: likely, given: {}, log: "Your setup doesn't support bf16/gpu"}
  - {expect: quiet, given: {gpu.compute_capability: "8.6"}, log: "Current CUDA Device does not support bfloat16"}
  - expect: likely
    given: {}
    log: "CUBLAS_STATUS_NOT_SUPPORTED when calling `cublasGemmEx(handle, a, CUDA_R_16BF, lda)`"
