id: transformers-4-misses-hub-errors
title: transformers {transformers} does not recognise the errors of huggingface-hub {huggingface-hub}
summary: transformers 4 does not recognise the errors of huggingface-hub 1
severity: error
needs_log: true
subjects: [transformers, huggingface-hub]
when:
  - transformers >=4.52,<5
  - huggingface-hub >=1
log:
  - regex: '(404 Not Found''|Not Found) for url.{1,3}https?://\S+/additional_chat_templates'
  - additional_chat_templates does not exist on
symptom: "Entry Not Found for url: https://huggingface.co/api/models/a/b/tree/main/additional_chat_templates?recursive=false"
why: >-
  Most models have no such folder. transformers 4 expects that as an error of requests, and huggingface-hub 1 raises
  those of httpx.
fix:
  - install: huggingface-hub <1
    advice: In a notebook, restart the kernel.
  - install: transformers >=5
refs:
  - transformers/utils/hub.py in the transformers 4.57.1 wheel
  - https://github.com/huggingface/transformers/issues/41775
  - https://github.com/kha-white/mokuro/issues/149
examples:
  - expect: confirmed
    given: {transformers: 4.53.3, huggingface-hub: 1.0.0}
    log: "Entry Not Found for url: https://huggingface.co/api/models/a/b/tree/main/additional_chat_templates?recursive=false"
  - {expect: likely, given: {}, log: "additional_chat_templates does not exist on"}
  - expect: quiet
    given: {huggingface-hub: 0.36.0}
    log: "Entry Not Found for url: https://huggingface.co/api/models/a/b/tree/main/additional_chat_templates?recursive=false"
  - expect: quiet
    given: {transformers: 5.0.0}
    log: "Entry Not Found for url: https://huggingface.co/api/models/a/b/tree/main/additional_chat_templates?recursive=false"
