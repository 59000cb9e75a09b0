format: 3
id: torch-sees-no-gpu
title: The program needs a GPU, and torch {torch} sees none
summary: The program needs a GPU, and torch sees none
severity: error
needs_log: true
subjects: [torch, gpu]
when:
  - not:
      - cuda.works
log:
  - Torch is not able to use GPU
  - regex: 'Invalid CUDA ''device=(0|cuda|cuda:0)'' requested'
  - No supported gpu backend found!
why: Most often torch is a CPU build, or one for another maker of GPU, or for a newer CUDA than the driver runs.
fix:
  - build: torch
    advice: >-
      Uninstall torch, torchvision and torchaudio, then install the builds for your GPU: 'tensordoctor plan torch' says
      how. Check that torch.cuda.is_available() is true.
  - advice: Without a GPU, make the program use the CPU.
refs:
  - ultralytics/utils/torch_utils.py in the ultralytics 8.3.100 wheel
  - pytorch_lightning/trainer/connectors/accelerator_connector.py in the pytorch-lightning 2.4.0 wheel
  - The launch script of stable-diffusion-webui
examples:
  - {expect: confirmed, given: {cuda.works: absent}, log: "Torch is not able to use GPU"}
  - expect: likely
    given: {}
    log: "ValueError: Invalid CUDA 'device=0' requested. Use 'device=cpu' or pass valid CUDA device(s) if available"
  - {expect: likely, given: {}, log: "No supported gpu backend found!"}
  - {expect: quiet, given: {cuda.works: yes}, log: "Torch is not able to use GPU"}
