id: tokenizers-fork-notice
title: "'The current process just got forked'"
severity: note
harmless: true
needs_log: true
subjects: [tokenizers]
log:
  - The current process just got forked, after parallelism has already been used
why: tokenizers turns its threads off in the child to avoid a deadlock. TOKENIZERS_PARALLELISM=false silences it.
refs:
  - https://github.com/huggingface/tokenizers/blob/v0.21.0/bindings/python/src/lib.rs
examples:
  - {expect: confirmed, given: {}, log: "The current process just got forked, after parallelism has already been used"}
  - {expect: quiet, given: {}}
