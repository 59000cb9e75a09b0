format: 3
id: cufft-predates-ada
title: cuFFT from CUDA {torch.cuda} fails on {gpu.name}
summary: cuFFT from a CUDA before 11.8 fails on RTX 40 GPUs
severity: error
needs_log: true
subjects: [torch, gpu, cuda]
when:
  - torch.cuda <11.8
  - gpu.compute_capability ==8.9
log:
  - "cuFFT error: CUFFT_INTERNAL_ERROR"
why: Before CUDA 11.8, cuFFT does not work on Ada GPUs such as the RTX 4090 and L4, although the rest of torch does.
fix:
  - build: torch
    advice: Install a build of torch for CUDA 11.8 or later.
refs:
  - https://github.com/pytorch/pytorch/issues/88038
  - https://github.com/pytorch/pytorch/issues/89556
examples:
  - expect: confirmed
    given: {torch: 2.0.1, torch.cuda: "11.7", gpu.compute_capability: "8.9"}
    log: "cuFFT error: CUFFT_INTERNAL_ERROR"
  - expect: quiet
    given: {torch: 2.0.1, torch.cuda: "11.8", gpu.compute_capability: "8.9"}
    log: "cuFFT error: CUFFT_INTERNAL_ERROR"
  - expect: quiet
    given: {torch: 2.0.1, torch.cuda: "11.7", gpu.compute_capability: "8.6"}
    log: "cuFFT error: CUFFT_INTERNAL_ERROR"
