id: cuda-python-13-modules-moved
title: cuda-python {cuda-python} keeps its modules under cuda.bindings
summary: cuda-python 13 keeps its modules under cuda.bindings
severity: error
needs_log: true
subjects: [cuda-python]
when:
  - cuda-python >=13
log:
  - regex: 'cannot import name ''(cudart|cuda|nvrtc)'' from ''cuda'''
  - regex: 'No module named ''cuda\.(cudart|cuda|nvrtc)'''
symptom: "ImportError: cannot import name 'cudart' from 'cuda' (unknown location)"
why: Release 13 removed cuda.cuda, cuda.cudart and cuda.nvrtc.
fix:
  - install: cuda-python <13
  - advice: Upgrade the package in the traceback. In your own code, import cuda.bindings.runtime, driver or nvrtc.
refs:
  - The files of cuda-bindings 12.9.11 and 13.0.0
examples:
  - expect: confirmed
    given: {cuda-python: 13.0.1}
    log: "ImportError: cannot import name 'cudart' from 'cuda' (unknown location)"
  - {expect: likely, given: {}, log: "ModuleNotFoundError: No module named 'cuda.cudart'"}
  - expect: quiet
    given: {cuda-python: 12.9.0}
    log: "ImportError: cannot import name 'cudart' from 'cuda' (unknown location)"
