id: triton-too-old-for-gpu
title: The compiler inside Triton {triton} does not know this GPU
summary: The compiler inside Triton does not know this GPU
severity: error
needs_log: true
subjects: [triton, gpu]
when:
  - triton
log:
  - regex: 'ptxas\S* fatal\s*: Value .?sm_(89|9\d|1\d\d)[af]?.? is not defined for option .?gpu-'
  - regex: '''sm_(89|9\d|1\d\d)a?'' is not a recognized processor for this target'
symptom: "ptxas fatal   : Value 'sm_121a' is not defined for option 'gpu-name'"
why: >-
  Triton brings its own LLVM and ptxas, whatever toolkit is installed. RTX 50 needs Triton 3.3, and DGX Spark and Thor
  need the ptxas of CUDA 13.
fix:
  - advice: >-
      Set TRITON_PTXAS_PATH to the ptxas of a toolkit that knows this GPU, such as /usr/local/cuda/bin/ptxas. From
      Triton 3.6, set TRITON_PTXAS_BLACKWELL_PATH for Blackwell.
  - advice: Upgrade torch, which brings a newer Triton. That is the only cure for "not a recognized processor".
refs:
  - https://github.com/triton-lang/triton/issues/8539
  - https://github.com/triton-lang/triton/issues/5950
  - triton/knobs.py in the triton 3.6.0 wheel
examples:
  - {expect: likely, given: {}, log: "ptxas fatal   : Value 'sm_121a' is not defined for option 'gpu-name'"}
  - {expect: likely, given: {}, log: "ptxas-blackwell fatal   : Value 'sm_110a' is not defined for option 'gpu-name'"}
  - {expect: likely, given: {}, log: "'sm_120' is not a recognized processor for this target (ignoring processor)"}
  - expect: quiet
    given: {triton: absent}
    log: "ptxas fatal   : Value 'sm_121a' is not defined for option 'gpu-name'"
