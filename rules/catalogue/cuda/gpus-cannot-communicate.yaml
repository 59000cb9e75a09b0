format: 2
id: gpus-cannot-communicate
title: Each GPU works, but sending data between them hangs or fails
severity: warning
subjects: [gpu, driver]
when:
  - any:
      - gpu.peer_copy is timeout|failed
      - gpu.all_reduce is timeout|failed
symptom: A job on several GPUs hangs at its start
why: The usual cause is PCIe access control (ACS) or an IOMMU in the direct path between the GPUs.
fix:
  - advice: Set NCCL_P2P_DISABLE=1, which is slower. NCCL_DEBUG=INFO shows where NCCL stops.
    when: [gpu.all_reduce is timeout|failed]
  - advice: Turn off ACS or the IOMMU in the firmware, or start the kernel with iommu=pt.
refs:
  - https://github.com/NVIDIA/nccl/issues/631
  - https://github.com/NVIDIA/nccl/issues/257
examples:
  - {expect: predicted, given: {gpu.peer_copy: ok, gpu.all_reduce: timeout}}
  - {expect: quiet, given: {gpu.peer_copy: ok, gpu.all_reduce: ok}}
