id: peft-needs-newer-hub
title: peft {peft} needs huggingface-hub {row.least} or newer, not {huggingface-hub}
summary: huggingface-hub is too old for this peft
severity: error
subjects: [peft, huggingface-hub]
lookup: {table: peft-huggingface-hub, key: peft}
when:
  - huggingface-hub <{row.least}
  # A build from the main branch may be older than the change.
  - peft.channel is release|conda
log:
  - No module named 'huggingface_hub.errors'
  - regex: 'cannot import name ''(HFValidationError|(Local)?EntryNotFoundError)'' from ''huggingface_hub\.errors'''
symptom: "ImportError: cannot import name 'LocalEntryNotFoundError' from 'huggingface_hub.errors'"
why: peft imports exceptions from huggingface_hub.errors.
fix:
  - install: huggingface-hub >={row.least}
  - advice: If your project pins huggingface-hub, install a peft of the same age.
refs:
  - https://github.com/huggingface/peft/blob/v0.13.0/src/peft/utils/loftq_utils.py
  - https://github.com/huggingface/huggingface_hub/blob/v0.25.0/src/huggingface_hub/errors.py
examples:
  - {expect: predicted, given: {peft: 0.13.0, huggingface-hub: 0.20.3}}
  - {expect: quiet, given: {peft: 0.13.0, huggingface-hub: 0.23.0}}
  - {expect: undecided, given: {peft: "99.0", huggingface-hub: 0.20.3}}
  - {expect: likely, given: {}, log: "No module named 'huggingface_hub.errors'"}
  - expect: confirmed
    given: {peft: 0.14.0, huggingface-hub: 0.24.7}
    log: "ImportError: cannot import name 'LocalEntryNotFoundError' from 'huggingface_hub.errors'"
