id: triton-kernel-needs-more-shared-memory
title: A Triton kernel was tuned for a GPU with more shared memory than this one
severity: note
needs_log: true
subjects: [triton, gpu]
log:
  - "out of resource: shared memory, Required:"
why: Data-centre GPUs have more of it for each block. It is not the memory that nvidia-smi shows.
fix:
  - advice: Use another attention or kernel backend, or lower the kernel's block sizes or num_stages.
refs:
  - triton/runtime/errors.py in the triton 3.5.0 wheel
examples:
  - {expect: confirmed, given: {}, log: "out of resource: shared memory, Required:"}
  - {expect: quiet, given: {}}
