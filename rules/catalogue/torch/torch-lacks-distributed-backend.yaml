id: torch-lacks-distributed-backend
title: torch {torch} was built without the distributed backend that the code asks for
summary: This torch was built without the distributed backend that the code asks for
severity: error
needs_log: true
subjects: [torch]
log:
  - regex: 'Distributed package doesn.{1,3}t have (NCCL|MPI|XCCL) built.in'
symptom: "RuntimeError: Distributed package doesn't have NCCL built in"
why: NCCL comes only with the GPU builds for Linux, XCCL with the xpu builds, and MPI with a build from source.
fix:
  - advice: On Windows, on macOS or without a GPU, pass backend="gloo" to init_process_group.
  - advice: On Linux with an NVIDIA GPU, uninstall torch and install a CUDA build.
refs:
  - torch/distributed/distributed_c10d.py in the torch 2.16.0 wheel
examples:
  - {expect: confirmed, given: {}, log: "RuntimeError: Distributed package doesn't have NCCL built in"}
  - {expect: quiet, given: {}}
