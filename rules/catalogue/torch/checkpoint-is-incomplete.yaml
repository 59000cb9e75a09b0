id: checkpoint-is-incomplete
title: The checkpoint file is damaged, or is not a checkpoint
severity: note
needs_log: true
subjects: [torch]
log:
  - failed finding central directory
  - "UnpicklingError: invalid load key, 'v'"
why: The download was cut short, or the file is the pointer that Git leaves without LFS.
fix:
  - advice: Compare its size with the source, and download it again, or run git lfs pull.
refs:
  - libtorch_cpu.so in the torch 2.16.0 wheel
  - by experiment, with a Git LFS pointer
examples:
  - {expect: confirmed, given: {}, log: "failed finding central directory"}
  - {expect: confirmed, given: {}, log: "UnpicklingError: invalid load key, 'v'"}
  - {expect: quiet, given: {}}
