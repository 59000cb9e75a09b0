id: tensorflow-overlooks-cuda-wheels
title: TensorFlow {tensorflow} does not find the CUDA libraries that pip installed
summary: TensorFlow 2.16.1 does not find the CUDA libraries that pip installed
severity: warning
subjects: [tensorflow, env:LD_LIBRARY_PATH, cuda]
when:
  - tensorflow ==2.16.1
  - os.family is linux
  - tensorflow.channel is release
  - not:
      - tensorflow.distribution is tensorflow-cpu
  - gpu.vendor is nvidia
  - cuda.wheel
  # A cuDNN of the system, or a path that the user set, may stand in.
  - no cudnn.version
  - not:
      - env.LD_LIBRARY_PATH contains nvidia/cudnn
log:
  - Cannot dlopen some GPU libraries
symptom: tf.config.list_physical_devices('GPU') returns []
why: That release was built without the nvidia folders on its search path, so tensorflow[and-cuda] sees no GPU.
fix:
  - install: tensorflow >=2.16.2
  - advice: Put the folders site-packages/nvidia/*/lib on LD_LIBRARY_PATH.
refs:
  - https://github.com/tensorflow/tensorflow/issues/63362
  - The run path of libtensorflow_framework.so.2 in the tensorflow 2.16.1 and 2.16.2 wheels
examples:
  - expect: predicted
    given: {tensorflow: 2.16.1, os.family: linux, gpu.vendor: nvidia, cuda.wheel: 12.3.101, cudnn.version: absent, env.LD_LIBRARY_PATH: absent}
  - {expect: likely, given: {}, log: "Cannot dlopen some GPU libraries"}
  - {expect: quiet, given: {tensorflow: 2.16.2}}
  - {expect: quiet, given: {tensorflow: 2.16.1, env.LD_LIBRARY_PATH: /v/nvidia/cudnn/lib}}
