id: torch-250-cudnn-attention-fails
title: The cuDNN attention of torch {torch} cannot run here
summary: The cuDNN attention of this torch cannot run here
severity: error
needs_log: true
subjects: [torch, cudnn]
log:
  - regex: 'cuDNN Frontend error: .*No execution plans support the graph'
symptom: "RuntimeError: cuDNN Frontend error: [cudnn_frontend] Error: No execution plans support the graph."
why: cuDNN has no plan for the inputs, or cannot load NVRTC. Most reports are of torch 2.5.0.
fix:
  - install: torch >=2.5.1
    advice: Upgrade torchvision and torchaudio with it.
  - advice: Call torch.backends.cuda.enable_cudnn_sdp(False).
refs:
  - https://github.com/huggingface/diffusers/issues/9704
  - https://github.com/bytedance/UNO/issues/56
examples:
  - expect: confirmed
    given: {}
    log: "RuntimeError: cuDNN Frontend error: [cudnn_frontend] Error: No execution plans support the graph."
  - {expect: quiet, given: {}}
