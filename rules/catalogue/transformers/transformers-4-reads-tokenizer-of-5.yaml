id: transformers-4-reads-tokenizer-of-5
title: transformers {transformers} cannot read a tokenizer that transformers 5 saved
severity: error
needs_log: true
subjects: [transformers]
when:
  - transformers <5
log:
  - self.SPECIAL_TOKENS_ATTRIBUTES + list(special_tokens.keys())
symptom: "AttributeError: 'list' object has no attribute 'keys'"
why: transformers 5 writes extra_special_tokens as a list, where 4 expects a mapping.
fix:
  - install: transformers >=5
  - advice: Delete extra_special_tokens from tokenizer_config.json.
refs:
  - transformers/tokenization_utils_base.py in the transformers 4.57.6 and 5.0.0 wheels
examples:
  - expect: confirmed
    given: {transformers: 4.57.6}
    log: "self.SPECIAL_TOKENS_ATTRIBUTES + list(special_tokens.keys())"
  - {expect: quiet, given: {transformers: 5.0.0}, log: "self.SPECIAL_TOKENS_ATTRIBUTES + list(special_tokens.keys())"}
