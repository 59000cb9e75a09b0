id: optional-package-not-importable
title: A package cannot import an optional one that this feature needs
severity: warning
needs_log: true
subjects: [python]
when:
  - python.version
log:
  - regex: 'ImportError: (Could not import|Unable to import|Missing optional dependency) [`''\"]?(?P<package>[A-Za-z][\w-]*)[`''\"]?( python package|\. +Use pip| package)'
  - regex: 'requires the (?P<package>transformers|peft|torchsde|bitsandbytes|gguf|torchao|scipy|imageio|onnxruntime|compel) library (and ffmpeg )?but it was not found'
  - regex: 'Error: (Loading an? \w+ quantized model|Using `compressed_tensors` quantized models) requires (the )?(?P<package>[\w-]+)'
symptom: "ImportError: Could not import sentence_transformers python package. Please install it with `pip install sentence-transformers`."
why: It is not installed, or it is and its own import fails.
fix:
  - advice: >-
      Install the package that the message names, then restart Python. If it is there already, import it yourself to see
      why it fails.
refs:
  - langchain_community/embeddings/huggingface.py in the langchain-community 0.3.20 wheel
  - pandas/compat/_optional.py in the pandas 2.2.3 wheel
  - diffusers/utils/import_utils.py in the diffusers 0.35.1 wheel
  - transformers/quantizers in the transformers 4.57.1 wheel
examples:
  - expect: likely
    given: {}
    log: "ImportError: Could not import sentence_transformers python package. Please install it with `pip install sentence-transformers`."
  - expect: likely
    given: {}
    log: "FluxPipeline requires the transformers library but it was not found in your environment."
  - expect: likely
    given: {}
    log: "ImportError: Loading an AWQ quantized model requires accelerate (`pip install accelerate`)"
  - {expect: quiet, given: {}}
