format: 3
id: jax-cuda13-drops-old-gpu
title: JAX's CUDA 13 build does not support this GPU
severity: error
subjects: [jax, gpu]
when:
  - jax.cuda ==13.*
  - gpu.compute_capability <7.5
  - not:
      - gpu.compute_capability >=7.5
symptom: JAX fails on its first GPU operation, or falls back to the CPU
why: CUDA 13 needs compute capability 7.5. The CUDA 12 build goes back to 5.2.
fix:
  - build: jax
    remove: [jax-cuda13-plugin, jax-cuda13-pjrt]
    advice: Uninstall jax-cuda13-plugin and jax-cuda13-pjrt, then install "jax[cuda12]".
refs:
  - https://github.com/jax-ml/jax/blob/main/docs/installation.md
examples:
  - {expect: predicted, given: {jax: 0.8.0, jax.cuda: "13", gpu.compute_capability: "7.0"}}
  - {expect: quiet, given: {jax: 0.8.0, jax.cuda: "13", gpu.compute_capability: "7.5"}}
  - {expect: quiet, given: {jax: 0.8.0, jax.cuda: "12", gpu.compute_capability: "7.0"}}
