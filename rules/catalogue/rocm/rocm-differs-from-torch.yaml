id: rocm-differs-from-torch
title: torch {torch} was built for ROCm {torch.rocm}, but ROCm {rocm.version} is installed
summary: torch was built for another major version of ROCm than is installed
severity: note
subjects: [torch, driver]
when:
  - torch.build is rocm
  - rocm.version !={torch.rocm:major}.*
  - no rocm-sdk-core
symptom: "libamdhip64.so.6: cannot open shared object file"
why: >-
  PyTorch's own wheels bring their ROCm and do not mind. A torch that does not, and any extension that is compiled
  against the installed ROCm, needs the major versions to agree.
fix:
  - advice: If a HIP library fails to load, install ROCm {torch.rocm}, or a torch for the ROCm that is installed.
refs:
  - https://github.com/pytorch/pytorch/issues/118457
  - https://github.com/bitsandbytes-foundation/bitsandbytes/pull/1878
examples:
  - {expect: predicted, given: {torch: 2.5.1, torch.build: rocm, torch.rocm: "6.2", rocm.version: 7.0.1, rocm-sdk-core: absent}}
  - {expect: quiet, given: {torch: 2.5.1, torch.build: rocm, torch.rocm: "6.2", rocm.version: 6.4.0}}
  - {expect: quiet, given: {torch: 2.5.1, torch.build: rocm, torch.rocm: "6.2", rocm.version: absent}}
