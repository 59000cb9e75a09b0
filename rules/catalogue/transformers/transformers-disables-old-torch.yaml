id: transformers-disables-old-torch
title: transformers {transformers} needs torch {row.torch} or newer, not {torch}
summary: torch is too old for this transformers
severity: error
subjects: [transformers, torch]
lookup: {table: transformers-torch, key: transformers}
when:
  - torch <{row.torch}
  # A build from the main branch may be older than the change.
  - transformers.channel is release|conda
log:
  - regex: 'Disabling PyTorch because PyTorch >= \S+ is required'
  - regex: '^\W*(\d+\W+)?def compute_module_total_buffer_size\(model: nn\.Module'
  - "NameError: name 'LRScheduler' is not defined"
symptom: Disabling PyTorch because PyTorch >= 2.4 is required but found 2.2.2
why: >-
  transformers treats an older torch as missing, so no model loads. It does not declare this requirement, so
  installers let it pass.
fix:
  - install: torch >={row.torch}
  - advice: Go back to an older transformers. Intel Macs, whose last torch is 2.2, need one below 5.1.
reproduced: true
refs:
  - https://github.com/huggingface/transformers/blob/v5.0.0/src/transformers/utils/import_utils.py
  - transformers/integrations/accelerate.py and trainer_pt_utils.py in the transformers 5.0.0 and 5.1.0 wheels
examples:
  - {expect: predicted, given: {transformers: 5.1.0, torch: 2.2.2}}
  - {expect: predicted, given: {transformers: 4.52.4, torch: 2.0.1}}
  - {expect: quiet, given: {transformers: 5.14.1, torch: 2.4.0}}
  - {expect: quiet, given: {transformers: 5.1.0, torch: absent}}
  - {expect: undecided, given: {transformers: 9.0.0, torch: 2.4.0}}
  - {expect: likely, given: {}, log: "Disabling PyTorch because PyTorch >= 2.4 is required but found 2.2.2"}
  - {expect: likely, given: {}, log: "    def compute_module_total_buffer_size(model: nn.Module, hf_quantizer=None):"}
  - {expect: likely, given: {}, log: "NameError: name 'LRScheduler' is not defined"}
