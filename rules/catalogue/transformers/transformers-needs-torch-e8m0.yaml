id: transformers-needs-torch-e8m0
title: transformers {transformers} uses a dtype that torch {torch} lacks
summary: transformers 5.10 uses a dtype that this torch lacks
severity: error
subjects: [transformers, torch]
when:
  - transformers >=5.10.1,<5.11
  - torch <2.7
log:
  - module 'torch' has no attribute 'float8_e8m0fnu'
why: transformers 5.10 names torch.float8_e8m0fnu at import, which came in torch 2.7.
fix:
  - install: transformers >=5.11
  - install: torch >=2.7
refs:
  - https://github.com/huggingface/transformers/pull/46393
  - https://github.com/huggingface/transformers/blob/v5.10.1/src/transformers/integrations/finegrained_fp8.py
examples:
  - expect: confirmed
    given: {transformers: 5.10.1, torch: 2.6.0}
    log: "module 'torch' has no attribute 'float8_e8m0fnu'"
  - expect: quiet
    given: {transformers: 5.11.0, torch: 2.6.0}
    log: "module 'torch' has no attribute 'float8_e8m0fnu'"
  - {expect: likely, given: {}, log: "module 'torch' has no attribute 'float8_e8m0fnu'"}
  - {expect: predicted, given: {transformers: 5.10.4, torch: 2.6.0}}
  - {expect: quiet, given: {transformers: 5.10.0, torch: 2.6.0}}
