python: "3.11"
install: [torch==2.4.0, numpy<2, transformers==4.37.2, accelerate==1.0.0]
as_of: 2024-10-20
trigger: |
  import torch, transformers
  transformers.Trainer(torch.nn.Linear(1, 1))
fails_with: dispatch_batches
expect: accelerate-1-breaks-old-trainer
