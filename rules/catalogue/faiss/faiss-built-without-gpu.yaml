id: faiss-built-without-gpu
title: The code asks faiss for a GPU, but the CPU build is in use
severity: error
needs_log: true
subjects: [faiss-cpu]
log:
  - regex: 'module ''faiss'' has no attribute ''(StandardGpuResources|GpuMultipleClonerOptions|GpuClonerOptions|GpuIndex\w+|index_cpu_to_gpu)'''
symptom: "AttributeError: module 'faiss' has no attribute 'StandardGpuResources'"
why: faiss-cpu has no GPU classes. It shares its folder with the GPU builds, so it also overwrites them.
fix:
  - advice: Uninstall every faiss package, then install faiss-gpu from conda alone.
  - advice: Make the code use an index on the CPU.
refs:
  - by experiment, with faiss-cpu 1.12.0
examples:
  - {expect: confirmed, given: {}, log: "AttributeError: module 'faiss' has no attribute 'StandardGpuResources'"}
  - {expect: quiet, given: {}}
