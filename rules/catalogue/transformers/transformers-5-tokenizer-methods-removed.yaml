id: transformers-5-tokenizer-methods-removed
title: The tokenizers of transformers {transformers} no longer have this method
summary: The tokenizers of transformers 5 no longer have this method
severity: error
needs_log: true
subjects: [transformers]
when:
  - transformers >=5
log:
  - regex: 'Tokenizer\w*''? (object )?has no attribute ''?(encode_plus|prepare_for_model|build_inputs_with_special_tokens)\b'
symptom: "AttributeError: BertTokenizer has no attribute encode_plus"
why: transformers 5 rebuilt its tokenizers.
fix:
  - install: transformers <5
  - advice: Upgrade the package in the traceback. In your own code, call the tokenizer itself.
refs:
  - transformers/tokenization_utils_base.py in the transformers 4.57.6 and 5.0.0 wheels
examples:
  - {expect: confirmed, given: {transformers: 5.0.0}, log: "AttributeError: BertTokenizer has no attribute encode_plus"}
  - {expect: quiet, given: {transformers: 4.57.6}, log: "AttributeError: BertTokenizer has no attribute encode_plus"}
