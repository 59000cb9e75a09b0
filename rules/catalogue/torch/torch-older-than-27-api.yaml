id: torch-older-than-27-api
title: The code uses a feature of torch 2.7, such as float8_e8m0fnu, but torch is {torch}
summary: The code uses a feature of torch 2.7, such as float8_e8m0fnu, but torch is older
severity: error
needs_log: true
subjects: [torch]
when:
  - torch <2.7
log:
  - regex: 'module ''torch'' has no attribute ''float8_e8m0fnu'''
  - regex: 'module ''torch\.utils\._pytree'' has no attribute ''register_constant'''
  - regex: 'infer_schema\(func\): (Parameter \w+|Return) has unsupported type (list|tuple)\['
symptom: "AttributeError: module 'torch' has no attribute 'float8_e8m0fnu'"
why: The name in the error first appears in torch 2.7.
fix:
  - install: torch >=2.7
    advice: Upgrade torchvision and torchaudio with it.
  - advice: Install an older release of the last package in the traceback.
refs:
  - The Python sources in the torch wheels from 2.6.0 to 2.7
  - torch/_library/infer_schema.py in the torch 2.6.0 and 2.7.0 wheels
examples:
  - {expect: confirmed, given: {torch: 2.6.0}, log: "AttributeError: module 'torch' has no attribute 'float8_e8m0fnu'"}
  - {expect: quiet, given: {torch: 2.7.0}, log: "AttributeError: module 'torch' has no attribute 'float8_e8m0fnu'"}
  - expect: likely
    given: {}
    log: "AttributeError: module 'torch.utils._pytree' has no attribute 'register_constant'"
  - {expect: likely, given: {}, log: "ValueError: infer_schema(func): Parameter size has unsupported type list[int]."}
