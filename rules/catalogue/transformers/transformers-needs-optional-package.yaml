id: transformers-needs-optional-package
title: This model or option needs a package that transformers cannot use
severity: error
needs_log: true
subjects: [transformers]
log:
  - regex: 'Using `(?P<package>bitsandbytes)` [48].bit quantization requires (the latest version of )?bitsandbytes'
  - regex: 'the package (?P<package>flash_attn) seems to be not installed'
  - regex: 'the package for FlashAttention\d doesn.t seem to be installed'
  - regex: 'This modeling file requires the following packages that were not found in your environment: (?P<package>[\w-]+)'
  - regex: 'requires the (?P<package>Torchvision|protobuf|timm|torchaudio|detectron2|PyTesseract|sacremoses|phonemizer|natten|pyctcdecode|ftfy) library but it was not found'
  - regex: 'No package metadata was found for (?P<package>bitsandbytes|auto[-_]gptq|autoawq|optimum)\b'
  - regex: 'Error: (Loading an? \w+ quantized model|Using `compressed_tensors` quantized models) requires (the )?(?P<package>[\w-]+)'
symptom: "ImportError: Using `bitsandbytes` 4-bit quantization requires the latest version of bitsandbytes"
why: >-
  It is optional, so it was not installed with transformers. transformers looks for such packages only once, when it is
  imported.
fix:
  - advice: Install or upgrade the package that the message names, then restart Python or the notebook.
  - advice: In place of FlashAttention, pass attn_implementation="sdpa".
refs:
  - transformers/modeling_utils.py, dynamic_module_utils.py and quantizers in the transformers 4.57.1 and 5.27.1 wheels
  - transformers/utils/import_utils.py in the transformers 4.57.1 wheel
examples:
  - expect: confirmed
    given: {}
    log: "ImportError: Using `bitsandbytes` 4-bit quantization requires the latest version of bitsandbytes"
  - expect: confirmed
    given: {}
    log: "ImportError: FlashAttention2 has been toggled on, but the package flash_attn seems to be not installed."
  - {expect: confirmed, given: {}, log: "ImportError: the package for FlashAttention2 doesn't seem to be installed."}
  - expect: confirmed
    given: {}
    log: "ImportError: This modeling file requires the following packages that were not found in your environment: einops."
  - {expect: quiet, given: {}}
  - expect: confirmed
    given: {}
    log: "AutoVideoProcessor requires the Torchvision library but it was not found in your environment."
  - {expect: confirmed, given: {}, log: "PackageNotFoundError: No package metadata was found for bitsandbytes"}
  - expect: confirmed
    given: {}
    log: "ImportError: Loading an AWQ quantized model requires accelerate (`pip install accelerate`)"
