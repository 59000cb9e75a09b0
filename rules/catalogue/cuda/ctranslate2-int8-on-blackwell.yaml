id: ctranslate2-int8-on-blackwell
title: CTranslate2 {ctranslate2} cannot compute in int8 on this GPU
severity: error
needs_log: true
subjects: [ctranslate2, gpu]
when:
  - ctranslate2 <4.6.2
  - gpu.compute_capability >=12
log:
  - cuBLAS failed with status CUBLAS_STATUS_NOT_SUPPORTED
why: Before 4.6.2 it picks int8 on RTX 50 cards too, where cuBLAS refuses the sizes of its matrices.
fix:
  - install: ctranslate2 >=4.6.2
  - advice: Pass compute_type="float16".
refs:
  - https://github.com/OpenNMT/CTranslate2/issues/1865
  - https://github.com/OpenNMT/CTranslate2/blob/master/CHANGELOG.md
examples:
  - {expect: likely, given: {}, log: "cuBLAS failed with status CUBLAS_STATUS_NOT_SUPPORTED"}
  - {expect: quiet, given: {ctranslate2: 4.6.2}, log: "cuBLAS failed with status CUBLAS_STATUS_NOT_SUPPORTED"}
  - expect: quiet
    given: {gpu.compute_capability: "8.9"}
    log: "cuBLAS failed with status CUBLAS_STATUS_NOT_SUPPORTED"
