id: diffusers-needs-peft-for-lora
title: diffusers needs peft to load LoRA weights
severity: error
needs_log: true
subjects: [diffusers, peft]
log:
  - PEFT backend is required for this method
why: diffusers does not install peft. It looks for a recent peft and transformers once, at import.
fix:
  - install: peft
    advice: If it is there already, upgrade it and transformers. Then restart Python.
refs:
  - https://github.com/huggingface/diffusers/blob/v0.36.0/src/diffusers/utils/constants.py
examples:
  - {expect: confirmed, given: {}, log: "PEFT backend is required for this method"}
  - {expect: quiet, given: {}}
