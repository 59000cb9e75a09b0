format: 2
id: libcuda-link-missing
title: libcuda.so is not on the library path
severity: error
needs_log: true
subjects: [driver, "env:LD_LIBRARY_PATH"]
log:
  - regex: 'Error: libcuda\.so: cannot open shared object'
  - regex: 'ld: cannot find -lcuda\b'
  - libcuda.so cannot found
symptom: "Could not load library libcudnn_cnn_infer.so.8. Error: libcuda.so: cannot open shared object file"
why: >-
  The linker, Triton and some cuDNN 8 releases ask for libcuda.so without its version. WSL and many containers provide
  only libcuda.so.1 by default.
fix:
  - advice: On WSL, add /usr/lib/wsl/lib to LD_LIBRARY_PATH and LIBRARY_PATH.
    when: [os.wsl]
  - advice: >-
      Elsewhere, link libcuda.so to the driver's libcuda.so.1 and run ldconfig. For linking alone, put the toolkit's
      lib64/stubs on LIBRARY_PATH.
refs:
  - https://github.com/microsoft/WSL/issues/8587
  - https://github.com/pytorch/pytorch/issues/103417
  - https://github.com/state-spaces/mamba/issues/123
examples:
  - expect: confirmed
    given: {}
    log: "Could not load library libcudnn_cnn_infer.so.8. Error: libcuda.so: cannot open shared object file"
  - {expect: confirmed, given: {}, log: "/usr/bin/ld: cannot find -lcuda"}
  - {expect: confirmed, given: {}, log: "libcuda.so cannot found"}
  - {expect: quiet, given: {}}
