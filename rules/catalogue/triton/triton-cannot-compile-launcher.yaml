id: triton-cannot-compile-launcher
title: The C compiler fails on the small module that Triton needs
severity: error
needs_log: true
subjects: [triton, compiler]
log:
  - regex: 'Command ''\[.*(cuda_utils|__triton_launcher)\..*returned non-zero exit status'
symptom: "CalledProcessError: Command '['gcc', 'main.c', '-o', 'cuda_utils.so', '-lcuda']' returned non-zero exit status 1."
why: >-
  Triton compiles it when a kernel first runs, against Python's headers and the driver's library. The compiler's own
  message is further up.
fix:
  - advice: >-
      Install Python's headers: python3-dev for this very version, or for an embedded Python on Windows the include and
      libs folders of a full install.
  - advice: If the linker cannot find -lcuda, put a folder that has libcuda.so on LIBRARY_PATH.
refs:
  - https://github.com/unslothai/unsloth/issues/218
  - https://github.com/Comfy-Org/ComfyUI/issues/9418
examples:
  - expect: confirmed
    given: {}
    log: "CalledProcessError: Command '['gcc', 'main.c', '-o', 'cuda_utils.so', '-lcuda']' returned non-zero exit status 1."
  - {expect: quiet, given: {}}
