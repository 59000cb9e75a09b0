id: triton-too-new-for-torch
title: torch.compile of torch {torch} needs an older Triton than {triton}
summary: Triton is too new for this release of torch
severity: warning
subjects: [triton, torch]
lookup: {table: torch-triton, key: torch}
when:
  - any:
      - all:
          - torch >=2.4,<2.9
          - triton >=3.5
      - all:
          - torch >=2.4,<2.7
          - triton >=3.3
      - all:
          - torch >=2.4,<2.6
          - triton >=3.2
  - torch.channel is release|conda
log:
  - regex: 'cannot import name ''(triton_key|AttrsDescriptor)'' from ''triton\.'
  - regex: 'for f in fields\(AttrsDescriptor\)'
symptom: "ImportError: cannot import name 'triton_key' from 'triton.compiler.compiler'"
why: >-
  torch uses internals of Triton, so each release works with one series of it. Triton 3.3 removed AttrsDescriptor,
  and 3.5 moved triton_key. On Windows no requirement keeps the two in step.
fix:
  - install: triton {row.triton}
  - advice: Upgrade torch.
refs:
  - triton/compiler/compiler.py in the triton-windows 3.2.0, 3.3.0, 3.4.0 and 3.5.0 wheels
  - torch/_inductor/codecache.py and runtime/hints.py in the torch 2.6.0, 2.8.0 and 2.9.1 wheels
  - https://github.com/woct0rdho/triton-windows/issues/97
  - torch/_inductor/runtime/hints.py in the torch 2.5.1 wheel
examples:
  - {expect: predicted, given: {torch: 2.8.0, triton: 3.5.0}}
  - {expect: predicted, given: {torch: 2.6.0, triton: 3.3.0}}
  - {expect: quiet, given: {torch: 2.8.0, triton: 3.4.0}}
  - {expect: quiet, given: {torch: 2.5.1, triton: 3.1.0}}
  - {expect: likely, given: {}, log: "ImportError: cannot import name 'triton_key' from 'triton.compiler.compiler'"}
  - {expect: likely, given: {}, log: "    attr_desc_fields = {f.name for f in fields(AttrsDescriptor)}"}
