id: spconv-built-without-cuda
title: The code asks spconv for a GPU, but its CPU build is in use
severity: error
needs_log: true
subjects: [spconv, cuda]
log:
  - not implemented for CPU ONLY build
why: The package named spconv has no GPU code.
fix:
  - advice: Uninstall every spconv and cumm package, then install the one for your CUDA, such as spconv-cu120.
refs:
  - spconv/csrc/sparse/all.py in the spconv 2.3.6 wheel
examples:
  - {expect: confirmed, given: {}, log: "not implemented for CPU ONLY build"}
  - {expect: quiet, given: {}}
