id: deepspeed-016-rejects-no-sync
title: DeepSpeed {deepspeed} refuses the way that the Trainer accumulates gradients
severity: error
needs_log: true
subjects: [deepspeed, transformers, accelerate]
when:
  - deepspeed >=0.16
log:
  - no_sync context manager is incompatible with gradient partitioning logic of ZeRO stage
why: DeepSpeed 0.16 added no_sync, which older releases of transformers and accelerate call whenever it exists.
fix:
  - install: deepspeed <0.16
  - advice: Upgrade transformers and accelerate.
refs:
  - https://github.com/deepspeedai/DeepSpeed/blob/v0.15.4/deepspeed/runtime/engine.py
  - https://github.com/deepspeedai/DeepSpeed/blob/v0.16.0/deepspeed/runtime/engine.py
  - accelerate/accelerator.py in the accelerate 1.0.0 wheel
examples:
  - expect: confirmed
    given: {deepspeed: 0.16.0}
    log: "no_sync context manager is incompatible with gradient partitioning logic of ZeRO stage"
  - expect: quiet
    given: {deepspeed: 0.15.4}
    log: "no_sync context manager is incompatible with gradient partitioning logic of ZeRO stage"
