id: container-forbids-threads
title: The container is not allowed to start threads
severity: error
needs_log: true
subjects: [os]
log:
  - regex: 'blas_thread_init: pthread_create failed for thread \d+ of \d+: Operation not permitted'
symptom: "OpenBLAS blas_thread_init: pthread_create failed for thread 1 of 8: Operation not permitted"
why: >-
  NumPy is only the first to try. The refusal comes from the container's runtime, and not from a limit on their number.
fix:
  - advice: Upgrade Docker and libseccomp on the host, or use an image of an older distribution.
refs:
  - https://github.com/google-deepmind/alphafold3/issues/83
  - https://github.com/chroma-core/chroma/issues/1682
examples:
  - expect: confirmed
    given: {}
    log: "OpenBLAS blas_thread_init: pthread_create failed for thread 1 of 8: Operation not permitted"
  - {expect: quiet, given: {}}
