id: nvcc-too-old-for-gpu
title: The CUDA compiler is too old for the GPU that it is asked to build for
severity: error
needs_log: true
subjects: [cuda, gpu]
log:
  - regex: 'Unsupported gpu architecture .?(compute|sm)_(75|[89]\d|1\d\d)[af]?\b'
  - regex: 'Value .?sm_(75|[89]\d|1\d\d)[af]?.? is not defined for option .?gpu-'
  - Value 'native' is not defined for option 'gpu-architecture'
symptom: "nvcc fatal   : Unsupported gpu architecture 'compute_89'"
why: >-
  Turing needs CUDA 10.0, A100 11.0, RTX 30 11.1, RTX 40 and H100 11.8, and Blackwell 12.8. A distribution's old
  /usr/bin/nvcc is often the one that runs.
fix:
  - advice: >-
      Install a toolkit that knows this GPU, and point CUDA_HOME and PATH at it. If ptxas from a wheel fails, upgrade
      that package, or for Triton set TRITON_PTXAS_PATH.
  - advice: Set TORCH_CUDA_ARCH_LIST to an older generation with +PTX.
reproduced: true
refs:
  - https://github.com/OpenDriveLab/DriveAdapter/issues/11
  - https://github.com/mozilla-ai/llamafile/issues/192
examples:
  - {expect: confirmed, given: {}, log: "nvcc fatal   : Unsupported gpu architecture 'compute_89'"}
  - {expect: confirmed, given: {}, log: "ptxas fatal   : Value 'sm_89' is not defined for option 'gpu-name'"}
  - {expect: confirmed, given: {}, log: "Value 'native' is not defined for option 'gpu-architecture'"}
  - {expect: quiet, given: {}, log: "nvcc fatal   : Unsupported gpu architecture 'compute_61'"}
