id: jax-loads-older-cudnn
title: JAX {jax} loaded an older or other cuDNN than it was built with
severity: error
needs_log: true
subjects: [jax, cudnn]
when:
  - jax
log:
  - regex: 'Loaded runtime CuDNN library: [\d.]+.* but source was compiled with'
symptom: "Loaded runtime CuDNN library: 8.5.0 but source was compiled with: 8.6.0."
why: cuDNN must have the same major version and at least the same minor.
fix:
  - advice: Install the cuDNN that the message names, and remove older copies from LD_LIBRARY_PATH.
  - advice: Install jax with its CUDA extra, such as "jax[cuda12]", in an environment of its own.
refs:
  - https://github.com/jax-ml/jax/issues/16901
  - https://github.com/conda-forge/jaxlib-feedstock/issues/329
examples:
  - {expect: confirmed, given: {jax: 0.4.13}, log: "Loaded runtime CuDNN library: 8.5.0 but source was compiled with: 8.6.0."}
  - {expect: quiet, given: {jax: absent}, log: "Loaded runtime CuDNN library: 8.5.0 but source was compiled with: 8.6.0."}
