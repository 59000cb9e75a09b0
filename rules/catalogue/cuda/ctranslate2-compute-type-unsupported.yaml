id: ctranslate2-compute-type-unsupported
title: CTranslate2 cannot use that compute type on this device
severity: warning
needs_log: true
subjects: [ctranslate2, gpu]
log:
  - regex: 'Requested \w+ compute type, but the target device or backend do not support efficient'
symptom: "ValueError: Requested float16 compute type, but the target device or backend do not support efficient float16 computation."
why: float16, which is the default of WhisperX, needs a recent NVIDIA GPU that CTranslate2 can see.
fix:
  - advice: Pass compute_type="int8" or "float32".
refs:
  - https://github.com/OpenNMT/CTranslate2/blob/master/src/types.cc
examples:
  - expect: confirmed
    given: {}
    log: "ValueError: Requested float16 compute type, but the target device or backend do not support efficient float16 computation."
  - {expect: quiet, given: {}}
