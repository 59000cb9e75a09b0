id: gpus-exchange-wrong-data
title: Data that is sent between the GPUs arrives wrong
severity: error
subjects: [gpu, driver]
when:
  - any:
      - gpu.peer_copy is wrong
      - gpu.all_reduce is wrong
symptom: A model that is spread over several GPUs gives nonsense, with no error
why: The driver offers a direct path between the GPUs that the machine does not carry correctly.
fix:
  - advice: Update the GPU driver, and use one GPU until the test passes.
  - advice: Turn off ACS or the IOMMU in the firmware, or start the kernel with iommu=pt.
refs:
  - https://github.com/NVIDIA/nccl/issues/631
  - https://github.com/NVIDIA/nccl/issues/257
examples:
  - {expect: predicted, given: {gpu.peer_copy: wrong}}
  - {expect: quiet, given: {gpu.peer_copy: ok, gpu.all_reduce: ok}}
