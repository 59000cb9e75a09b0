format: 2
id: xformers-rejects-flash-attn
title: xformers refuses the installed release of flash-attn
severity: error
needs_log: true
subjects: [xformers, flash-attn]
log:
  - regex: 'Requires Flash-Attention version (?P<wanted>>=.*) but got'
symptom: "ImportError: Requires Flash-Attention version >=2.7.1,<=2.7.4 but got 2.8.0.post2."
why: Each xformers release accepts a narrow range, which it checks at import and does not declare.
fix:
  - install: "flash-attn {log.wanted}"
  - remove: flash-attn
    advice: If nothing else needs it.
refs:
  - https://github.com/facebookresearch/xformers/blob/v0.0.33/xformers/ops/fmha/flash.py
examples:
  - {expect: quiet, given: {}}
  - expect: confirmed
    given: {}
    log: "ImportError: Requires Flash-Attention version >=2.7.1,<=2.7.4 but got 2.8.0.post2."
