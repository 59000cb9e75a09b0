id: lightgbm-built-without-gpu
title: LightGBM {lightgbm} cannot use the GPU as it was built
severity: error
needs_log: true
subjects: [lightgbm]
log:
  - regex: '(CUDA|GPU) Tree Learner was not enabled in this build'
  - regex: '(LightGBMError|\[Fatal\]).*No OpenCL device found'
symptom: "LightGBMError: CUDA Tree Learner was not enabled in this build."
why: The wheels have no CUDA code. device="gpu" means OpenCL, which needs the OpenCL driver of the GPU.
fix:
  - advice: >-
      For device="cuda", build it: pip install lightgbm --no-binary lightgbm --config-settings=cmake.define.USE_CUDA=ON.
  - advice: Set device="cpu".
refs:
  - lib_lightgbm.so in the lightgbm 4.6.0 wheel
examples:
  - {expect: confirmed, given: {}, log: "LightGBMError: CUDA Tree Learner was not enabled in this build."}
  - {expect: confirmed, given: {}, log: "LightGBMError: No OpenCL device found"}
  - {expect: quiet, given: {}}
