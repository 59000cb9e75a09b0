id: transformers-lacks-model-type
title: transformers {transformers} does not know this model type
severity: error
needs_log: true
subjects: [transformers]
log:
  - but Transformers does not recognize this architecture
  - regex: 'is not supported yet in `transformers=='
why: Each architecture is code in transformers, so a model needs a release at least as new as itself.
fix:
  - install: transformers >{transformers}
    advice: It should reach the transformers_version in the model's config.json.
  - advice: >-
      If upgrading transformers does not help, install the package that comes with the model, or pass
      trust_remote_code=True for code that you trust.
reproduced: true
refs:
  - https://github.com/huggingface/transformers/blob/v4.57.6/src/transformers/models/auto/configuration_auto.py
  - unsloth/models/loader.py in the unsloth 2026.10.9 wheel
examples:
  - expect: confirmed
    given: {transformers: 4.40.2}
    log: "The checkpoint you are trying to load has model type `qwen3` but Transformers does not recognize this architecture."
  - {expect: quiet, given: {}}
  - {expect: confirmed, given: {transformers: 4.57.1}, log: "ValueError: `a/b` is not supported yet in `transformers==4.57.1`."}
