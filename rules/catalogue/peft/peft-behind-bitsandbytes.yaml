id: peft-behind-bitsandbytes
title: peft {peft} cannot adapt 8-bit layers of bitsandbytes {bitsandbytes}
summary: This peft cannot adapt 8-bit layers of bitsandbytes 0.45 or later
severity: error
needs_log: true
subjects: [peft, bitsandbytes]
when:
  - peft <0.14
  - bitsandbytes >=0.45
log:
  - "'MatmulLtState' object has no attribute 'memory_efficient_backward'"
why: bitsandbytes 0.45 removed an attribute that peft reads before 0.14.
fix:
  - install: peft >=0.14
  - install: bitsandbytes <0.45
refs:
  - peft/tuners/lora/bnb.py in the peft 0.13.2 and 0.14.0 wheels
  - bitsandbytes/autograd/_functions.py in the bitsandbytes 0.44.1 and 0.45.0 wheels
examples:
  - expect: confirmed
    given: {peft: 0.13.2, bitsandbytes: 0.45.0}
    log: "'MatmulLtState' object has no attribute 'memory_efficient_backward'"
  - {expect: quiet, given: {peft: 0.14.0}, log: "'MatmulLtState' object has no attribute 'memory_efficient_backward'"}
