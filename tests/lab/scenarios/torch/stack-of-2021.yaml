python: "3.8"
install: [torch, torchvision, torchaudio, timm, pytorch-lightning]
as_of: 2021-08-15
trigger: |
  import pytorch_lightning, timm, torch, torchaudio, torchvision
  torchvision.ops.nms(torch.ones(1, 4), torch.ones(1), 0.5).numpy()
