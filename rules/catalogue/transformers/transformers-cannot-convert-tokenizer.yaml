id: transformers-cannot-convert-tokenizer
title: transformers cannot convert this tokenizer
severity: warning
needs_log: true
subjects: [transformers, sentencepiece]
log:
  - Couldn't instantiate the backend tokenizer from one of
  - regex: 'Converting from (SentencePiece and )?Tiktoken failed'
why: A model without a tokenizer.json needs sentencepiece or tiktoken to make one.
fix:
  - install: [sentencepiece, protobuf, tiktoken]
    advice: Then restart Python. If it still fails, the tokenizer's files are missing or damaged.
refs:
  - tokenization_utils_fast.py and convert_slow_tokenizer.py in the transformers 4.57.1 wheel
examples:
  - {expect: confirmed, given: {}, log: "Couldn't instantiate the backend tokenizer from one of"}
  - {expect: confirmed, given: {}, log: "ValueError: Converting from SentencePiece and Tiktoken failed"}
  - {expect: quiet, given: {}}
