id: evaluate-needs-hffolder
title: evaluate {evaluate} cannot load metrics with huggingface-hub {huggingface-hub}
summary: This evaluate cannot load metrics with huggingface-hub 1
severity: error
subjects: [evaluate, huggingface-hub]
when:
  # Older releases use it only if asked for a token.
  - evaluate >=0.4.3,<0.4.6
  - huggingface-hub >=1
log:
  - module 'huggingface_hub.hf_api' has no attribute 'HfFolder'
why: evaluate.load uses HfFolder, which huggingface-hub 1.0 removed.
fix:
  - install: evaluate >=0.4.6
refs:
  - https://github.com/huggingface/evaluate/blob/v0.4.5/src/evaluate/utils/file_utils.py
examples:
  - expect: confirmed
    given: {evaluate: 0.4.5, huggingface-hub: 1.0.0}
    log: "module 'huggingface_hub.hf_api' has no attribute 'HfFolder'"
  - expect: quiet
    given: {evaluate: 0.4.6, huggingface-hub: 1.0.0}
    log: "module 'huggingface_hub.hf_api' has no attribute 'HfFolder'"
  - {expect: likely, given: {}, log: "module 'huggingface_hub.hf_api' has no attribute 'HfFolder'"}
  - {expect: predicted, given: {evaluate: 0.4.3, huggingface-hub: 1.0.0}}
  - {expect: quiet, given: {evaluate: 0.4.2, huggingface-hub: 1.0.0}}
