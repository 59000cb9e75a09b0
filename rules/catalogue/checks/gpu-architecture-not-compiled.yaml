id: gpu-architecture-not-compiled
builtin: true
# Their tables describe official builds, and the binary describes this one.
overrules: [gpu-too-new-for-torch, gpu-too-old-for-torch]
title: The installed torch has no code for this GPU
severity: error
why: GPU code runs only on the generation that it was compiled for.
wording:
  title: "{package} has no code for a GPU of compute capability {capabilities}"
  expected_error: no kernel image is available
  other_build: Install a build of torch for a CUDA that knows this GPU. 'tensordoctor plan torch' looks for one.
