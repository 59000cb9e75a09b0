id: unsloth-rejects-package
title: unsloth refuses the release of a package
severity: error
needs_log: true
subjects: [unsloth]
log:
  - regex: 'Unsloth: Your (?P<package>transformers) version of \S+ does not support'
  - regex: 'Unsloth: Using `(?P<package>datasets) = \S+ will cause recursion'
  - regex: 'Unsloth: (?P<package>Xformers) was not installed correctly'
symptom: "ImportError: Unsloth: Your transformers version of 4.47.1 does not support Qwen3."
why: It patches those packages, and checks them when it is imported or loads a model.
fix:
  - advice: Install the release that the message names. xFormers must be the one for your torch.
refs:
  - unsloth/import_fixes.py and unsloth/models in the unsloth 2025.12.5 wheel
examples:
  - expect: confirmed
    given: {}
    log: "ImportError: Unsloth: Your transformers version of 4.47.1 does not support Qwen3."
  - expect: confirmed
    given: {}
    log: "NotImplementedError: #### Unsloth: Using `datasets = 4.4.1` will cause recursion errors."
  - {expect: confirmed, given: {}, log: "ImportError: Unsloth: Xformers was not installed correctly."}
  - {expect: quiet, given: {}}
