id: transformers-sdpa-needs-torch-211
title: transformers needs torch 2.1.1 for SDPA, not {torch}
summary: transformers needs torch 2.1.1 for SDPA
severity: error
needs_log: true
subjects: [transformers, torch]
when:
  - torch <2.1.1
log:
  - PyTorch SDPA requirements in Transformers are not met
why: It refuses the attention kernels of older releases.
fix:
  - install: torch >=2.1.1
    advice: Upgrade torchvision and torchaudio with it.
  - advice: Pass attn_implementation="eager".
refs:
  - transformers/modeling_utils.py in the transformers 4.45.2 wheel
examples:
  - {expect: confirmed, given: {torch: 2.0.1}, log: "PyTorch SDPA requirements in Transformers are not met"}
  - {expect: quiet, given: {torch: 2.1.1}, log: "PyTorch SDPA requirements in Transformers are not met"}
