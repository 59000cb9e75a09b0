id: rocm-library-missing
title: A package was built for a ROCm that is not installed
severity: error
needs_log: true
subjects: [driver]
log:
  - regex: '(Import|OS|Runtime)Error\b.*lib(amdhip64|hipblas|hipblaslt|hipsparse|rocblas|MIOpen)\.so\.\d+: cannot open shared object'
symptom: "ImportError: libamdhip64.so.6: cannot open shared object file: No such file or directory"
why: The number in the library's name changes with ROCm's major version, so a build for one does not load with another.
fix:
  - advice: Install the package's build for the ROCm that is here, or that ROCm which it was built for.
  - advice: If that ROCm is installed, put its lib folder on LD_LIBRARY_PATH.
refs:
  - https://github.com/pytorch/pytorch/issues/118457
examples:
  - {expect: confirmed, given: {}, log: "ImportError: libamdhip64.so.6: cannot open shared object file"}
  - {expect: quiet, given: {}, log: "Could not load dynamic library 'libamdhip64.so'; cannot open shared object file"}
