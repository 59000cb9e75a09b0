id: spacy-needs-cupy-for-gpu
title: spaCy needs a working CuPy to use the GPU
severity: error
needs_log: true
subjects: [spacy, cupy]
log:
  - Cannot use GPU, CuPy is not installed
why: It says so too if CuPy is installed but fails to import.
fix:
  - advice: Install the CuPy for your CUDA, such as cupy-cuda12x, and check that "import cupy" works.
refs:
  - thinc/util.py in the thinc 8.3.4 wheel
examples:
  - {expect: confirmed, given: {}, log: "Cannot use GPU, CuPy is not installed"}
  - {expect: quiet, given: {}}
