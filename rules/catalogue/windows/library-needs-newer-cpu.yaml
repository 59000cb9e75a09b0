id: library-needs-newer-cpu
title: A library such as llama.cpp was compiled for instructions that this processor lacks
severity: error
needs_log: true
subjects: [cpu]
log:
  - regex: '\[WinError -1073741795\]'
symptom: "OSError: [WinError -1073741795] Windows Error 0xc000001d"
why: Prebuilt wheels of llama-cpp-python often need AVX2, and some AVX-512.
fix:
  - advice: Install a build for your processor, or compile it on this machine with --no-binary and --no-cache-dir.
refs:
  - https://github.com/1038lab/ComfyUI-QwenVL/issues/86
  - https://github.com/abetlen/llama-cpp-python/issues/1660
examples:
  - {expect: confirmed, given: {}, log: "OSError: [WinError -1073741795] Windows Error 0xc000001d"}
  - {expect: quiet, given: {}}
