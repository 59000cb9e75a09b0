format: 3
id: gpu-too-old-for-torch
title: torch {torch} for CUDA {torch.cuda} has no kernels for {gpu.name}, which is too old
summary: This build of torch has no kernels for a GPU this old
severity: error
subjects: [torch, gpu]
lookup: {table: torch-gpu-range, key: torch.cuda}
when:
  - gpu.compute_capability <7.5
  - torch.channel is release
  # Every GPU must be too old, since an old card often only drives the display.
  - any:
      - not:
          - gpu.compute_capability >={row.oldest}
      - all:
          - torch.cuda ==12.8.*
          - any:
              - all:
                  - torch >=2.8
                  - not:
                      - gpu.compute_capability >=6.1
              # The Windows wheels kept Maxwell and Pascal in 2.7, and listed 6.1 in 2.8.
              - all:
                  - torch >=2.9
                  - not:
                      - gpu.compute_capability >=7
              - all:
                  - torch >=2.8
                  - os.family is linux
                  - not:
                      - gpu.compute_capability >=7
              - all:
                  - torch ==2.7.*
                  - os.family is linux
                  - not:
                      - gpu.compute_capability >=7.5
              - all:
                  - torch >=2.11
                  - not:
                      - gpu.compute_capability >=7.5
log:
  - regex: 'CUDA capability sm_([356]\d|70) is not compatible with the current PyTorch installation'
  - PyTorch no longer supports this GPU because it is too old
  - regex: 'which is of compute capability \(CC\) ([356]\.\d|7\.0)'
  - no kernel image is available for execution on the device
symptom: "CUDA error: no kernel image is available for execution on the device"
why: >-
  Builds for newer CUDA releases leave old GPUs out: Kepler from CUDA 12, Maxwell and Pascal from 12.8, and Volta from
  13.
fix:
  - build: torch
    advice: >-
      For Maxwell, Pascal or Volta (GTX 900, GTX 10, P100, V100), reinstall torch 2.14 or older as a cu126
      build: 'tensordoctor plan torch' gives the command.
  - advice: For a K80, use a build for CUDA 11.8. Older cards need a build from source, or the CPU.
refs:
  - https://github.com/pytorch/pytorch/pull/175253
  - https://github.com/pytorch/pytorch/pull/158700
  - https://github.com/pytorch/pytorch/pull/164470
  - https://github.com/pytorch/pytorch/issues/182250
  - https://github.com/pytorch/pytorch/issues/190385
  - https://github.com/nikopueringer/CorridorKey/pull/141
examples:
  - {expect: predicted, given: {torch: 2.8.0, torch.cuda: "12.9", gpu.compute_capability: "6.1"}}
  - {expect: predicted, given: {torch: 2.11.0, torch.cuda: "13.0", gpu.compute_capability: "7.0"}}
  - {expect: predicted, given: {torch: 2.11.0, torch.cuda: "12.8", gpu.compute_capability: "7.0"}}
  - {expect: predicted, given: {torch: 2.9.0, torch.cuda: "12.8", gpu.compute_capability: "6.1"}}
  - {expect: predicted, given: {torch: 2.8.0, torch.cuda: "12.8", gpu.compute_capability: "6.0"}}
  - {expect: predicted, given: {torch: 2.7.1, torch.cuda: "12.8", gpu.compute_capability: "6.1", os.family: linux}}
  - {expect: predicted, given: {torch: 2.1.0, torch.cuda: "12.1", gpu.compute_capability: "3.7"}}
  - {expect: quiet, given: {torch: 2.10.0, torch.cuda: "12.8", gpu.compute_capability: "7.0"}}
  - {expect: quiet, given: {torch: 2.7.1, torch.cuda: "12.8", gpu.compute_capability: "6.1", os.family: windows}}
  - {expect: quiet, given: {torch: 2.14.0, torch.cuda: "12.6", gpu.compute_capability: "5.2"}}
  - {expect: quiet, given: {torch: 2.11.0, torch.cuda: "13.0", gpu.compute_capability: "7.5"}}
  - {expect: quiet, given: {torch: 2.11.0, torch.cuda: "13.0", gpu.compute_capability: ["6.1", "8.6"]}}
  - {expect: quiet, given: {torch: 2.1.0, torch.cuda: "11.8", gpu.compute_capability: "3.7"}}
  - expect: likely
    given: {}
    log: with CUDA capability sm_61 is not compatible with the current PyTorch installation
  - {expect: likely, given: {}, log: "PyTorch no longer supports this GPU because it is too old"}
  - {expect: likely, given: {}, log: "Found GPU0 Tesla V100 which is of compute capability (CC) 7.0."}
  - {expect: likely, given: {}, log: "no kernel image is available for execution on the device"}
