id: transformers-454-rejects-old-model-code
title: The model's own code is too old for transformers {transformers}
summary: The model's own code is too old for this transformers
severity: error
needs_log: true
subjects: [transformers]
when:
  - transformers >=4.54
log:
  - object has no attribute '_supports_sdpa'
why: From 4.54 that attribute is read from the model before its parts exist.
fix:
  - advice: Pass attn_implementation="eager", or get a newer revision of the model.
  - install: transformers <4.54
refs:
  - transformers/modeling_utils.py in the transformers 4.53.3 and 4.54.1 wheels
examples:
  - {expect: likely, given: {}, log: "object has no attribute '_supports_sdpa'"}
  - {expect: quiet, given: {transformers: 4.53.3}, log: "object has no attribute '_supports_sdpa'"}
