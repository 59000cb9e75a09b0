id: transformers-5-has-no-default-rope
title: The model code asks for a kind of RoPE that transformers {transformers} no longer lists
summary: The model code asks for a kind of RoPE that transformers 5 no longer lists
severity: error
needs_log: true
subjects: [transformers]
when:
  - transformers >=5
log:
  - regex: '= ROPE_INIT_FUNCTIONS\[self\.rope_type\]\s*$'
symptom: "KeyError: 'default'"
why: transformers 5 took "default" out of ROPE_INIT_FUNCTIONS, where model code written for 4 looks it up.
fix:
  - install: transformers <5
  - advice: Upgrade the package or the model code in the traceback.
refs:
  - transformers/modeling_rope_utils.py in the transformers 4.57.6 and 5.0.0 wheels
examples:
  - expect: confirmed
    given: {transformers: 5.0.0}
    log: "    self.rope_init_fn = ROPE_INIT_FUNCTIONS[self.rope_type]"
  - {expect: quiet, given: {transformers: 4.57.6}, log: "    self.rope_init_fn = ROPE_INIT_FUNCTIONS[self.rope_type]"}
