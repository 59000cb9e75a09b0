id: numpy-needs-x86-64-v2
title: NumPy {numpy} needs instructions that this processor lacks
summary: NumPy needs instructions that this processor lacks
severity: error
subjects: [numpy, cpu]
when:
  - numpy >=2.4
  - cpu.level <2
  - numpy.channel is release
log:
  - regex: 'NumPy was built with baseline optimizations'
symptom: "RuntimeError: NumPy was built with baseline optimizations:"
why: From 2.4 its wheels need x86-64-v2. Virtual machines with the processor type kvm64 or qemu64 lack it.
fix:
  - install: numpy <2.4
  - advice: In a virtual machine, set the processor type to host.
refs:
  - _multiarray_umath in the numpy 2.3.5 and 2.4.0 wheels
examples:
  - {expect: predicted, given: {numpy: 2.4.0, cpu.level: "1"}}
  - {expect: likely, given: {}, log: "RuntimeError: NumPy was built with baseline optimizations:"}
  - {expect: quiet, given: {numpy: 2.3.5, cpu.level: "1"}}
  - {expect: quiet, given: {numpy: 2.4.0, cpu.level: "2"}}
