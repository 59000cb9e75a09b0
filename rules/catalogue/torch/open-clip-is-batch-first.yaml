id: open-clip-is-batch-first
title: The code feeds open-clip-torch {open-clip-torch} its tokens in the old order
summary: The code feeds open-clip-torch its tokens in the order of 2.24
severity: error
needs_log: true
subjects: [open-clip-torch]
when:
  - open-clip-torch >=2.26
log:
  - The shape of the 2D attn_mask is torch.Size([77, 77]), but should be
why: From 2.26 its transformer takes the batch first, and code derived from Stable Diffusion still permutes it.
fix:
  - install: open-clip-torch <=2.24.0
  - advice: Remove the two permute calls around the text transformer.
refs:
  - https://github.com/mlfoundations/open_clip/issues/937
  - open_clip/transformer.py in the open-clip-torch 2.24.0 and 2.26.1 wheels
examples:
  - expect: confirmed
    given: {open-clip-torch: 2.26.1}
    log: "The shape of the 2D attn_mask is torch.Size([77, 77]), but should be"
  - expect: quiet
    given: {open-clip-torch: 2.24.0}
    log: "The shape of the 2D attn_mask is torch.Size([77, 77]), but should be"
