id: sentence-transformers-needs-requests
title: sentence-transformers {sentence-transformers} imports requests, which is not installed
summary: sentence-transformers imports requests, which is not installed
severity: error
subjects: [sentence-transformers, requests]
when:
  - sentence-transformers >=2.2,<5.2.2
  - no requests
symptom: "ModuleNotFoundError: No module named 'requests'"
why: It relied on transformers and huggingface-hub to install requests, and their newer releases do not.
fix:
  - install: requests
refs:
  - https://github.com/huggingface/sentence-transformers/blob/v5.2.0/sentence_transformers/util/file_io.py
  - sentence_transformers/util/file_io.py in the sentence-transformers 5.2.1 and 5.2.2 wheels
examples:
  - {expect: predicted, given: {sentence-transformers: 5.2.1, requests: absent}}
  - {expect: quiet, given: {sentence-transformers: 5.2.2, requests: absent}}
  - {expect: quiet, given: {sentence-transformers: 5.2.0, requests: 2.32.3}}
