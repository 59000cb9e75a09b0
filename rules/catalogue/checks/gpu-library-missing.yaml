id: gpu-library-missing
builtin: true
title: A package will not find a library that it needs for the GPU
severity: warning
why: It opens the library only when it first uses the GPU. The import works, and then it fails or runs on the CPU.
wording:
  title: "{package} cannot use the GPU without {libraries}"
