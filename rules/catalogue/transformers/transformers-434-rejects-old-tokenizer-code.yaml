id: transformers-434-rejects-old-tokenizer-code
title: The model's own tokenizer is too old for transformers {transformers}
severity: error
needs_log: true
subjects: [transformers]
when:
  - transformers >=4.34
log:
  - regex: '''(ChatGLM|Baichuan|InternLM|Yi|Xgen)\w*Tokenizer'' object has no attribute ''(sp_model|sp_tokenizer|tokenizer|encoder)'''
symptom: "AttributeError: 'BaichuanTokenizer' object has no attribute 'sp_model'"
why: From 4.34 the base class reads the vocabulary in its __init__, which such code calls before it has loaded one.
fix:
  - advice: Get a newer revision of the model, or move super().__init__ to the end of its tokenizer's __init__.
  - install: transformers <4.34
refs:
  - transformers/tokenization_utils.py in the transformers 4.33.3 and 4.34.0 wheels
examples:
  - expect: confirmed
    given: {transformers: 4.34.0}
    log: "AttributeError: 'BaichuanTokenizer' object has no attribute 'sp_model'"
  - expect: quiet
    given: {transformers: 4.33.3}
    log: "AttributeError: 'BaichuanTokenizer' object has no attribute 'sp_model'"
