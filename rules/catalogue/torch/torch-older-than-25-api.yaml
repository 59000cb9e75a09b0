id: torch-older-than-25-api
title: The code uses a feature of torch 2.5, such as flex_attention, but torch is {torch}
summary: The code uses a feature of torch 2.5, such as flex_attention, but torch is older
severity: error
needs_log: true
subjects: [torch]
when:
  - torch <2.5
log:
  - regex: 'No module named ''?torch\.nn\.attention\.flex_attention(''|$)'
  - regex: 'cannot import name ''DTensor'' from ''torch\.distributed\.tensor'''
  - regex: 'module ''torch\.serialization'' has no attribute ''safe_globals'''
  - scaled_dot_product_attention() got an unexpected keyword argument 'enable_gqa'
  - User specified an unsupported autocast device_type 'mps'
symptom: "ModuleNotFoundError: No module named 'torch.nn.attention.flex_attention'"
why: The name in the error first appears in torch 2.5.
fix:
  - install: torch >=2.5
    advice: Upgrade torchvision and torchaudio with it.
  - advice: Install an older release of the last package in the traceback.
refs:
  - The Python sources in the torch wheels from 2.4.1 to 2.5
  - torch/amp/autocast_mode.py in the torch 2.4.1 and 2.5.0 wheels
examples:
  - expect: confirmed
    given: {torch: 2.4.1}
    log: "ModuleNotFoundError: No module named 'torch.nn.attention.flex_attention'"
  - expect: quiet
    given: {torch: 2.5.0}
    log: "ModuleNotFoundError: No module named 'torch.nn.attention.flex_attention'"
  - {expect: likely, given: {}, log: "ImportError: cannot import name 'DTensor' from 'torch.distributed.tensor'"}
  - {expect: likely, given: {}, log: "AttributeError: module 'torch.serialization' has no attribute 'safe_globals'"}
  - {expect: likely, given: {}, log: "scaled_dot_product_attention() got an unexpected keyword argument 'enable_gqa'"}
  - {expect: likely, given: {}, log: "User specified an unsupported autocast device_type 'mps'"}
