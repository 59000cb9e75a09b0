id: peft-rejects-old-torchao
title: peft {peft} refuses torchao {torchao}
summary: peft refuses the installed torchao
severity: error
subjects: [peft, torchao]
when:
  - peft >=0.19,<0.23
  - torchao <0.16
log:
  - Found an incompatible version of torchao
why: peft checks torchao when it adds an adapter, even if nothing uses torchao.
fix:
  - remove: torchao
  - install: torchao >=0.16
refs:
  - https://github.com/huggingface/peft/blob/v0.19.0/src/peft/import_utils.py
examples:
  - {expect: confirmed, given: {peft: 0.19.0, torchao: 0.10.0}, log: "Found an incompatible version of torchao"}
  - {expect: quiet, given: {peft: 0.19.0, torchao: 0.16.0}, log: "Found an incompatible version of torchao"}
  - {expect: quiet, given: {peft: 0.18.1, torchao: 0.10.0}, log: "Found an incompatible version of torchao"}
  - {expect: likely, given: {}, log: "Found an incompatible version of torchao"}
  - {expect: predicted, given: {peft: 0.22.0, torchao: 0.15.0}}
