id: accelerate-needs-p2p-off
title: accelerate refuses to use several RTX 40 cards until peer-to-peer is turned off
severity: warning
needs_log: true
subjects: [accelerate, gpu]
log:
  - Using RTX 4000 series doesn't support faster communication
why: These cards cannot reach each other directly.
fix:
  - advice: Set NCCL_P2P_DISABLE=1 and NCCL_IB_DISABLE=1, or start it with accelerate launch.
refs:
  - accelerate/state.py in the accelerate 1.10.0 wheel
examples:
  - {expect: confirmed, given: {}, log: "Using RTX 4000 series doesn't support faster communication"}
  - {expect: quiet, given: {}}
