id: transformers-452-needs-torch-25
title: transformers {transformers} cannot build most language models with torch {torch}
summary: transformers 4.52 cannot build most language models with this torch
severity: warning
subjects: [transformers, torch]
when:
  - transformers ==4.52.0|>=4.52.3,<4.53
  - torch >=2.3,<2.5
log:
  - if v not in ALL_PARALLEL_STYLES
symptom: "TypeError: argument of type 'NoneType' is not iterable"
why: It checks tensor-parallel plans from torch 2.3, against a table that it fills only from torch 2.5.
fix:
  - install: transformers >=4.53
  - install: torch >=2.5
reproduced: true
refs:
  - https://github.com/huggingface/transformers/blob/v4.52.4/src/transformers/modeling_utils.py
  - https://github.com/hiyouga/LlamaFactory/issues/8397
  - transformers/integrations/tensor_parallel.py in the transformers wheels from 4.52.0 to 4.53.0
examples:
  - {expect: confirmed, given: {transformers: 4.52.4, torch: 2.4.0}, log: "    if v not in ALL_PARALLEL_STYLES:"}
  - {expect: quiet, given: {transformers: 4.53.0, torch: 2.4.0}, log: "    if v not in ALL_PARALLEL_STYLES:"}
  - {expect: quiet, given: {transformers: 4.52.4, torch: 2.5.0}, log: "    if v not in ALL_PARALLEL_STYLES:"}
  - {expect: likely, given: {}, log: "    if v not in ALL_PARALLEL_STYLES:"}
  - {expect: predicted, given: {transformers: 4.52.3, torch: 2.3.0}}
  - {expect: quiet, given: {transformers: 4.52.2, torch: 2.4.0}}
