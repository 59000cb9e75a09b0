id: llama-cpp-uses-no-gpu
title: llama.cpp finds no GPU backend, so it runs on the CPU
severity: warning
needs_log: true
subjects: [llama-cpp-python]
log:
  - no usable GPU found, --gpu-layers option will be ignored
why: A plain install compiles it for the CPU only.
fix:
  - advice: >-
      Build it again with CMAKE_ARGS="-DGGML_CUDA=on" (or GGML_HIP, GGML_VULKAN), and --force-reinstall --no-cache-dir.
refs:
  - vendor/llama.cpp/common/arg.cpp in the llama-cpp-python 0.3.38 sdist
  - https://github.com/abetlen/llama-cpp-python/blob/main/README.md
examples:
  - {expect: confirmed, given: {}, log: "no usable GPU found, --gpu-layers option will be ignored"}
  - {expect: quiet, given: {}}
