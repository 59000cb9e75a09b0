id: torch-built-without-distributed
title: torch {torch} was built without torch.distributed
summary: This torch was built without torch.distributed
severity: error
needs_log: true
subjects: [torch]
log:
  - regex: 'module ''torch\.distributed'' has no attribute ''(is_initialized|init_process_group|ReduceOp|ProcessGroup|group|get_rank)'''
  - No module named 'torch._C._distributed_c10d'
symptom: "AttributeError: module 'torch.distributed' has no attribute 'is_initialized'"
why: Some builds leave it out, such as those for ROCm on Windows and some for Jetson.
fix:
  - advice: Install a build in which torch.distributed.is_available() is true.
  - advice: Install a release of the package in the traceback that checks for it.
refs:
  - torch/distributed/__init__.py in the torch 2.5.1 wheel
  - https://github.com/ROCm/TheRock/issues/1202
  - https://github.com/pytorch/pytorch/issues/152285
examples:
  - {expect: confirmed, given: {}, log: "AttributeError: module 'torch.distributed' has no attribute 'is_initialized'"}
  - {expect: confirmed, given: {}, log: "No module named 'torch._C._distributed_c10d'"}
  - {expect: quiet, given: {}}
