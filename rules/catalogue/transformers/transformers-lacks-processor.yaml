id: transformers-lacks-processor
title: transformers {transformers} does not know this model's processor
severity: warning
needs_log: true
subjects: [transformers]
log:
  - regex: 'Unrecognized image processor in \S+ Should have'
  - regex: 'Unrecognized processing class in \S+ Can.t instantiate'
symptom: "ValueError: Unrecognized image processor in a/b. Should have a `image_processor_type` key"
why: The files name a class from another release, most often a newer one. It says the same if they are missing.
fix:
  - install: transformers >{transformers}
    advice: Download the model again too.
  - advice: >-
      Install the transformers_version in the model's config.json, and check that its preprocessor_config.json is there.
refs:
  - transformers/models/auto in the transformers 4.57.1 wheel
examples:
  - expect: confirmed
    given: {transformers: 4.48.0}
    log: "ValueError: Unrecognized image processor in a/b. Should have a `image_processor_type` key"
  - expect: confirmed
    given: {transformers: 4.48.0}
    log: "ValueError: Unrecognized processing class in a/b. Can't instantiate a processor"
  - {expect: quiet, given: {}}
