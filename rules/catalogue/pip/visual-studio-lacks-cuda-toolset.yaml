id: visual-studio-lacks-cuda-toolset
title: Visual Studio does not know of the CUDA toolkit
severity: error
needs_log: true
subjects: [cuda, compiler]
log:
  - No CUDA toolset found
why: CMake found the toolkit, but Visual Studio builds CUDA code only through the toolkit's Visual Studio integration.
fix:
  - advice: >-
      Copy the files of the toolkit's extras\visual_studio_integration\MSBuildExtensions into the BuildCustomizations
      folder of Visual Studio's MSBuild.
refs:
  - https://github.com/abetlen/llama-cpp-python/issues/247
examples:
  - {expect: confirmed, given: {}, log: "No CUDA toolset found."}
  - {expect: quiet, given: {}, log: "-- CUDA Toolkit found"}
