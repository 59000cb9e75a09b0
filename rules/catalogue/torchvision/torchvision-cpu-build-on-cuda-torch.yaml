id: torchvision-cpu-build-on-cuda-torch
title: torchvision is a CPU build, but torch is built for CUDA
severity: warning
subjects: [torchvision, torch]
when:
  - torch.build is cuda
  - any:
      - torchvision.local is cpu
      - all:
          # PyPI's Windows wheels have no label and no CUDA.
          - os.family is windows
          - torchvision.channel is release
          - no torchvision.local
          - torch.local contains cu
log:
  - regex: 'Could not run ''torchvision::\w+'' with arguments from the ''CUDA'' backend'
symptom: Could not run 'torchvision::nms' with arguments from the 'CUDA' backend.
why: Its operators, such as the nms that every detector uses, then have no GPU kernels.
fix:
  - advice: >-
      Uninstall torchvision, and install it from the same index as torch: 'tensordoctor plan torch torchvision' gives
      the command.
refs:
  - https://github.com/pytorch/vision/issues/3058
  - https://github.com/pytorch/pytorch/issues/62350
  - https://github.com/ultralytics/ultralytics/issues/5059
examples:
  - {expect: predicted, given: {torch: 2.1.0+cu118, torch.build: cuda, torchvision: 0.16.0+cpu}}
  - {expect: predicted, given: {torch: 2.1.0+cu118, torch.build: cuda, torchvision: 0.16.0, os.family: windows}}
  - {expect: quiet, given: {torch: 2.1.0+cu118, torch.build: cuda, torchvision: 0.16.0+cu118}}
  - {expect: quiet, given: {torch.build: cuda, torchvision: 0.16.0, os.family: linux}}
  - {expect: quiet, given: {torch.build: cpu, torchvision: 0.16.0+cpu}}
  - {expect: likely, given: {}, log: "Could not run 'torchvision::nms' with arguments from the 'CUDA' backend."}
