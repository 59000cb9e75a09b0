id: cudnn-library-missing
title: The cuDNN that a package was built for cannot be found
severity: error
needs_log: true
subjects: [cudnn]
log:
  - regex: '(Import|OS)Error\b.*libcudnn\w*\.so[.\d]*: cannot open shared object'
  - regex: 'Could not (load library|locate) (lib)?cudnn_\w+(\.so\.8(\W*$|\. Error: libcudnn\S+ cannot open)|64_8\.dll)'
  - regex: 'Unable to load any of \{libcudnn|Could not locate cudnn\w*64_9\.dll'
symptom: "ImportError: libcudnn.so.8: cannot open shared object file: No such file or directory"
why: >-
  cuDNN 8 and 9 have different file names and cannot stand in for each other. A wheel's copy is not on the library
  path, so other packages may not see it.
fix:
  - advice: >-
      Install the major version of cuDNN that the file name shows, and put its folder (site-packages/nvidia/cudnn/lib
      for a wheel) on LD_LIBRARY_PATH, or on PATH on Windows.
  - advice: If torch itself fails, reinstall it together with its dependencies.
refs:
  - https://github.com/SYSTRAN/faster-whisper/issues/516
  - https://github.com/SYSTRAN/faster-whisper/issues/1182
  - https://github.com/SYSTRAN/faster-whisper/issues/85
examples:
  - expect: confirmed
    given: {}
    log: "ImportError: libcudnn.so.8: cannot open shared object file: No such file or directory"
  - expect: confirmed
    given: {}
    log: Could not locate cudnn_ops_infer64_8.dll. Please make sure it is in your library path!
  - {expect: confirmed, given: {}, log: "Unable to load any of {libcudnn_ops.so.9.1.0, libcudnn_ops.so.9}"}
  - {expect: quiet, given: {}}
