format: 3
id: jax-cpu-build-on-gpu-machine
title: JAX has no CUDA support installed, so the GPU sits unused
severity: warning
subjects: [jaxlib, gpu]
when:
  - jaxlib.build is cpu
  - gpu.vendor is nvidia
  # TensorFlow and others pull in jax without using it.
  - no tensorflow
  - no torch
symptom: An NVIDIA GPU may be present on this machine, but a CUDA-enabled jaxlib is not installed.
why: Plain jax runs on the CPU. CUDA comes from an extra, which exists only for Linux and WSL 2.
fix:
  - build: jax
    advice: >-
      Install jax with the extra for your driver: "jax[cuda13]" from driver 580, otherwise "jax[cuda12]". On
      Windows, use WSL 2.
refs:
  - https://github.com/jax-ml/jax/blob/main/docs/installation.md
  - https://github.com/jax-ml/jax/blob/jax-v0.4.31/jax/_src/xla_bridge.py
examples:
  - expect: predicted
    given: {jaxlib: 0.6.2, jaxlib.build: cpu, gpu.vendor: nvidia, tensorflow: absent, torch: absent}
  - {expect: quiet, given: {jaxlib: 0.6.2, jaxlib.build: cuda, gpu.vendor: nvidia}}
  - {expect: quiet, given: {jaxlib: 0.6.2, jaxlib.build: cpu, gpu.vendor: nvidia, torch: 2.4.0}}
  - {expect: quiet, given: {jaxlib: 0.6.2, jaxlib.build: cpu, gpu.vendor: absent}}
