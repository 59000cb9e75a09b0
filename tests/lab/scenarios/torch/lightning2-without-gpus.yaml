python: "3.12"
install: [torch==2.16.0, pytorch-lightning==2.6.0, numpy]
as_of: 2026-12-24
trigger: import pytorch_lightning as pl; pl.Trainer(gpus=0)
fails_with: unexpected keyword argument 'gpus'
expect: lightning-2-removals
needs_log: true
