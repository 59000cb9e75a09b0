id: torch-older-than-21-api
title: The code uses a feature of torch 2.1, such as torch.compiler, but torch is {torch}
summary: The code uses a feature of torch 2.1, such as torch.compiler, but torch is older
severity: error
needs_log: true
subjects: [torch]
when:
  - torch <2.1
log:
  - regex: 'module ''torch'' has no attribute ''(compiler|float8_e4m3fn|float8_e5m2)'''
  - regex: 'cannot import name ''weight_norm'' from ''torch\.nn\.utils\.parametrizations'''
  - regex: '(load|Unpickler\.__init__)\(\) got an unexpected keyword argument ''mmap''|''mmap'' is an invalid keyword argument for Unpickler'
  - "\"triu_tril_cuda_template\" not implemented for 'BFloat16'"
symptom: "AttributeError: module 'torch' has no attribute 'compiler'"
why: The name in the error first appears in torch 2.1.
fix:
  - install: torch >=2.1
    advice: Upgrade torchvision and torchaudio with it.
  - advice: Install an older release of the last package in the traceback.
refs:
  - The Python sources in the torch wheels from 2.0.1 to 2.1
  - torch/serialization.py in the torch 2.0.1 and 2.1.0 wheels
  - https://github.com/pytorch/pytorch/issues/101932
examples:
  - {expect: confirmed, given: {torch: 2.0.1}, log: "AttributeError: module 'torch' has no attribute 'compiler'"}
  - {expect: quiet, given: {torch: 2.1.0}, log: "AttributeError: module 'torch' has no attribute 'compiler'"}
  - expect: likely
    given: {}
    log: "ImportError: cannot import name 'weight_norm' from 'torch.nn.utils.parametrizations'"
  - {expect: likely, given: {}, log: "TypeError: 'mmap' is an invalid keyword argument for Unpickler()"}
  - {expect: likely, given: {}, log: "\"triu_tril_cuda_template\" not implemented for 'BFloat16'"}
