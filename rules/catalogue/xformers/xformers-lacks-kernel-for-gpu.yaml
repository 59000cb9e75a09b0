id: xformers-lacks-kernel-for-gpu
title: xFormers {xformers} has no attention kernel for a GPU this new
severity: error
needs_log: true
subjects: [xformers, gpu]
log:
  - regex: 'requires device with capability .{1,12} but your GPU has capability \(1\d, \d\) \(too new\)'
symptom: requires device with capability <= (9, 0) but your GPU has capability (12, 0) (too new)
why: Its kernels for float32 and for masks stop at Hopper.
fix:
  - remove: xformers
    advice: Most programs then use torch's own attention.
  - advice: Run the model in float16 or bfloat16.
refs:
  - https://github.com/facebookresearch/xformers/issues/1356
examples:
  - expect: confirmed
    given: {}
    log: "requires device with capability <= (9, 0) but your GPU has capability (12, 0) (too new)"
  - {expect: quiet, given: {}}
