id: deepspeed-needs-numpy-bufsize
title: The launcher of DeepSpeed {deepspeed} imports BUFSIZE, which NumPy {numpy} no longer has
summary: DeepSpeed imports BUFSIZE, which NumPy 2 no longer has
severity: error
subjects: [deepspeed, numpy]
when:
  - deepspeed >=0.5.7,<0.14.4
  - numpy >=2
log:
  - cannot import name 'BUFSIZE' from 'numpy'
why: NumPy 2 removed the constant.
fix:
  - install: deepspeed >=0.14.4
  - install: numpy <2
refs:
  - https://github.com/deepspeedai/DeepSpeed/blob/v0.14.3/deepspeed/autotuning/scheduler.py
  - https://github.com/deepspeedai/DeepSpeed/blob/v0.14.4/deepspeed/autotuning/scheduler.py
examples:
  - {expect: confirmed, given: {deepspeed: 0.14.3, numpy: 2.0.0}, log: "cannot import name 'BUFSIZE' from 'numpy'"}
  - {expect: quiet, given: {deepspeed: 0.14.4, numpy: 2.0.0}, log: "cannot import name 'BUFSIZE' from 'numpy'"}
  - {expect: quiet, given: {deepspeed: 0.14.3, numpy: 1.26.4}, log: "cannot import name 'BUFSIZE' from 'numpy'"}
  - {expect: predicted, given: {deepspeed: 0.5.7, numpy: 2.0.0}}
