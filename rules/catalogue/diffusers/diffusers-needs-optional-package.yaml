id: diffusers-needs-optional-package
title: This pipeline or option needs a package that diffusers cannot find
severity: error
needs_log: true
subjects: [diffusers]
log:
  - regex: 'requires the (?P<package>transformers|torchsde|gguf|imageio|onnxruntime|compel) library (and ffmpeg )?but it was not found'
symptom: FluxPipeline requires the transformers library but it was not found in your environment.
why: It is optional, so it was not installed with diffusers.
fix:
  - advice: Install the package that the message names, then restart Python.
refs:
  - diffusers/utils/import_utils.py in the diffusers 0.35.1 wheel
examples:
  - expect: confirmed
    given: {}
    log: "FluxPipeline requires the transformers library but it was not found in your environment."
  - {expect: quiet, given: {}}
