id: jax-lacks-requested-backend
title: JAX was told to use a backend whose plugin is not installed
severity: error
needs_log: true
subjects: [jax]
log:
  - regex: 'RuntimeError: Unable to initialize backend ''(cuda|rocm)'': Backend ''\w+'' is not in the list of known backends'
  - regex: 'RuntimeError: Unknown backend (cuda|rocm)\b'
symptom: "RuntimeError: Unable to initialize backend 'cuda': Backend 'cuda' is not in the list of known backends"
why: A plain install of jax has only the CPU backend.
fix:
  - advice: Install jax with the extra for your device, such as jax[cuda12], at the version of jax that you have.
  - unset: JAX_PLATFORMS
    advice: It then runs on the CPU.
refs:
  - by experiment, with jax 0.6.2
examples:
  - expect: confirmed
    given: {}
    log: "RuntimeError: Unable to initialize backend 'cuda': Backend 'cuda' is not in the list of known backends"
  - {expect: confirmed, given: {}, log: "RuntimeError: Unknown backend cuda. Available backends are ['cpu']"}
  - expect: quiet
    given: {}
    log: "INFO: Unable to initialize backend 'rocm': Backend 'rocm' is not in the list of known backends"
