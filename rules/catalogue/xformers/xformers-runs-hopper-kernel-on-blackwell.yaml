id: xformers-runs-hopper-kernel-on-blackwell
title: xFormers {xformers} runs a kernel for Hopper on a newer GPU
severity: error
needs_log: true
subjects: [xformers, gpu]
when:
  - xformers <0.0.33
log:
  - regex: 'CUDA error \(\S*xformers\S*hopper.flash_\w+_launch_template\.h:\d+\): (invalid argument|no kernel image)'
symptom: "CUDA error (/w/xformers/third_party/flash-attention/hopper/flash_fwd_launch_template.h:188): invalid argument"
why: Before 0.0.33 it sets no upper bound on the GPUs that get FlashAttention 3.
fix:
  - install: xformers >=0.0.33
    advice: That also upgrades torch.
  - remove: xformers
refs:
  - xformers/ops/fmha/flash3.py in the xformers 0.0.32.post2 and 0.0.33 wheels
examples:
  - expect: confirmed
    given: {xformers: 0.0.32.post2}
    log: "CUDA error (/w/xformers/third_party/flash-attention/hopper/flash_fwd_launch_template.h:188): invalid argument"
  - expect: quiet
    given: {xformers: 0.0.33}
    log: "CUDA error (/w/xformers/third_party/flash-attention/hopper/flash_fwd_launch_template.h:188): invalid argument"
