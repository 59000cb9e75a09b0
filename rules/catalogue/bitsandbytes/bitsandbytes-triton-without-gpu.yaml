id: bitsandbytes-triton-without-gpu
title: bitsandbytes {bitsandbytes} cannot be imported with Triton {triton} on a machine without a GPU
summary: bitsandbytes 0.45.1 cannot be imported with Triton 3.2 or 3.3 on a machine without a GPU
severity: error
subjects: [bitsandbytes, triton]
when:
  - bitsandbytes ==0.45.1
  - triton >=3.2,<3.4
  - torch.build is cuda
  - gpu.count ==0
log:
  - regex: '\b0 active drivers \(\[\]\)'
symptom: "RuntimeError: 0 active drivers ([]). There should only be one."
why: It sets up its Triton kernels on import, and these versions of Triton look for a GPU at that moment.
fix:
  - install: bitsandbytes >=0.45.2
reproduced: true
refs:
  - bitsandbytes/triton/triton_utils.py in the bitsandbytes 0.45.1 wheel
  - by experiment, with bitsandbytes 0.45.1 to 0.45.4 and Triton 3.1.0 to 3.4.0
examples:
  - {expect: predicted, given: {bitsandbytes: 0.45.1, triton: 3.2.0, torch: 2.6.0, torch.build: cuda, gpu.count: "0"}}
  - {expect: predicted, given: {bitsandbytes: 0.45.1, triton: 3.3.1, torch: 2.6.0, torch.build: cuda, gpu.count: "0"}}
  - {expect: quiet, given: {bitsandbytes: 0.45.2, triton: 3.2.0, torch: 2.6.0, torch.build: cuda, gpu.count: "0"}}
  - {expect: quiet, given: {bitsandbytes: 0.45.1, triton: 3.1.0, torch: 2.6.0, torch.build: cuda, gpu.count: "0"}}
  - {expect: quiet, given: {bitsandbytes: 0.45.1, triton: 3.4.0, torch: 2.6.0, torch.build: cuda, gpu.count: "0"}}
  - {expect: quiet, given: {bitsandbytes: 0.45.1, triton: 3.2.0, torch: 2.6.0, torch.build: cuda, gpu.count: "1"}}
  - expect: confirmed
    given: {bitsandbytes: 0.45.1, triton: 3.2.0, torch: 2.6.0, torch.build: cuda, gpu.count: "0"}
    log: "RuntimeError: 0 active drivers ([]). There should only be one."
