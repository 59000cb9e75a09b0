format: 2
id: system-library-missing
title: A package needs a shared library that is not installed
severity: error
needs_log: true
subjects: [os]
log:
  - regex: '(Import|OS|Runtime)Error\b.*\blib(sleef|gomp|gfortran|quadmath|openblas\w*|c?blas|f77blas|lapack|mpi(_cxx)?|numa|aio|ibverbs|tbb|ssl|crypto|ffi|hdf5\w*|tiff|jpeg|png\d*|z|stdc\+\+|c\.musl-\w+|python[\d.m]+)\.so[.\d]*: cannot open shared object'
symptom: "ImportError: libgomp.so.1: cannot open shared object file: No such file or directory"
why: >-
  The library comes from the system or from another conda package, so pip neither installs it nor sees that it is
  gone.
fix:
  - advice: >-
      Install the library with the system's package manager; libgomp.so.1, for one, is libgomp1 on Debian and Ubuntu.
  - advice: >-
      In a conda environment, reinstall the package that owns the library with --force-reinstall, and take all
      packages from one channel.
    when: [python.environment is conda]
refs:
  - https://github.com/abetlen/llama-cpp-python/issues/1628
  - https://github.com/dmlc/xgboost/issues/8488
examples:
  - expect: confirmed
    given: {}
    log: "ImportError: libgomp.so.1: cannot open shared object file: No such file or directory"
  - {expect: quiet, given: {}}
