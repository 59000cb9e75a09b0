id: gguf-under-numpy-2
title: gguf {gguf} cannot read files with NumPy {numpy}
summary: This gguf cannot read files with NumPy 2
severity: warning
subjects: [gguf, numpy]
when:
  - gguf >=0.9.1,<0.13
  - numpy >=2
log:
  - "`newbyteorder` was removed from the ndarray class"
why: It calls a method of arrays that NumPy 2 removed.
fix:
  - install: gguf >=0.13
  - install: numpy <2
reproduced: true
refs:
  - gguf/gguf_reader.py in the gguf wheels from 0.9.1 to 0.13.0
examples:
  - {expect: predicted, given: {gguf: 0.10.0, numpy: 2.0.0}}
  - {expect: likely, given: {}, log: "`newbyteorder` was removed from the ndarray class"}
  - {expect: quiet, given: {gguf: 0.13.0, numpy: 2.0.0}}
