id: tensorflow-built-for-older-cuda
title: TensorFlow {tensorflow} needs CUDA {row.cuda} to use the GPU, but the toolkit is {cuda.version}
summary: This TensorFlow needs an older CUDA to use the GPU
severity: warning
subjects: [tensorflow, cuda]
lookup: {table: tensorflow-cuda, key: tensorflow}
when:
  - tensorflow <2.4
  - cuda.version >=11
  - tensorflow.channel is release
  - any:
      - tensorflow.distribution is tensorflow-gpu
      - tensorflow.build is cuda
  # The right CUDA may be installed beside the default one.
  - no conda.cudatoolkit
  - not:
      - cuda.toolkits contains {row.cuda}
symptom: Could not load dynamic library 'libcublas.so.10.0'
why: >-
  It loads the libraries of that one release by name. Before 1.14 it does not import without them, and later it runs on
  the CPU.
fix:
  - advice: >-
      Install CUDA {row.cuda} and cuDNN {row.cudnn} beside it. In conda, the packages cudatoolkit and cudnn are enough.
  - advice: Move to a TensorFlow for your CUDA. An RTX 30 or later GPU leaves no other choice.
refs:
  - https://github.com/tensorflow/docs/blob/7c36502127/site/en/install/source.md
examples:
  - expect: predicted
    given: {tensorflow-gpu: 1.15.5, cuda.version: "11.2", conda.cudatoolkit: absent, cuda.toolkits: absent}
  - {expect: quiet, given: {tensorflow-gpu: 1.15.5, cuda.version: "10.0"}}
  - {expect: quiet, given: {tensorflow-gpu: 1.15.5, cuda.version: "11.2", conda.cudatoolkit: 10.0.130}}
  - {expect: quiet, given: {tensorflow-gpu: 2.4.0, cuda.version: "11.2"}}
  - expect: quiet
    given: {tensorflow-gpu: 1.15.5, cuda.version: "11.2", cuda.toolkits: [11.2 /usr/local/cuda, 10.0 /opt/cuda]}
