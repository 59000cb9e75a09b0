id: cmake-missing
title: CMake is needed, and was not found
severity: error
needs_log: true
subjects: [cmake, compiler]
log:
  - CMake must be installed to build
  - regex: 'Could not find "?cmake"? executable|No such file or directory: ''cmake''|\bcmake: (command )?not found'
why: The package's build runs cmake, and does not declare it.
fix:
  - advice: Install CMake with the system's package manager, conda or its own installer, and check that it is on PATH.
refs:
  - https://github.com/davisking/dlib/issues/2307
  - https://github.com/onnx/onnx/issues/723
examples:
  - {expect: confirmed, given: {}, log: "CMake must be installed to build the following extensions: kit"}
  - {expect: confirmed, given: {}, log: 'AssertionError: Could not find "cmake" executable!'}
  - {expect: confirmed, given: {}, log: "FileNotFoundError: [Errno 2] No such file or directory: 'cmake'"}
  - {expect: quiet, given: {}, log: "-- Configuring done"}
