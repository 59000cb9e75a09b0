id: flashinfer-packages-differ
title: The packages of FlashInfer are of different releases
severity: error
needs_log: true
subjects: [flashinfer-python]
log:
  - regex: '(?P<package>flashinfer-(cubin|jit-cache)) version \(\S+\) does not match'
symptom: "RuntimeError: flashinfer-cubin version (0.5.3) does not match flashinfer version (0.6.1)."
why: Upgrading vLLM or SGLang replaces flashinfer-python, and leaves the packages of its compiled kernels as they were.
fix:
  - advice: Install the package that the message names at the version of flashinfer-python, or uninstall it.
refs:
  - flashinfer/jit/env.py in the flashinfer-python 0.6.1 wheel
examples:
  - expect: confirmed
    given: {}
    log: "RuntimeError: flashinfer-cubin version (0.5.3) does not match flashinfer version (0.6.1)."
  - {expect: quiet, given: {}}
