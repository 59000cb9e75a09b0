id: tensorrt-does-not-support-gpu
title: This TensorRT does not support the GPU
severity: error
needs_log: true
subjects: [tensorrt, gpu]
log:
  - regex: 'Target GPU SM \d+ is not supported by this TensorRT release'
  - regex: 'Unsupported SM(: 0x[0-9a-f]+|\.\))'
symptom: API Usage Error (Target GPU SM 120 is not supported by this TensorRT release.)
why: Each release covers a range of generations. RTX 50 needs one later than 10.7, and TensorRT 10 dropped Pascal.
fix:
  - advice: For a new GPU, upgrade TensorRT. For a GTX 10 card, use TensorRT 8.
refs:
  - https://github.com/NVIDIA/TensorRT/issues/3826
  - https://github.com/DDTRobot/tita_rl_sim2sim2real/issues/7
examples:
  - expect: confirmed
    given: {}
    log: "API Usage Error (Target GPU SM 120 is not supported by this TensorRT release.)"
  - {expect: confirmed, given: {}, log: "Error Code 1: Internal Error (Unsupported SM: 0x601)"}
  - {expect: quiet, given: {}}
