id: tensorflow-and-cuda-needs-tensorrt
title: The and-cuda extra of TensorFlow {tensorflow} asks for TensorRT packages that pip cannot find
severity: error
needs_log: true
subjects: [tensorflow, tensorrt]
when:
  - tensorflow >=2.14,<=2.15.0
log:
  - regex: '(found for|satisfies the requirement) tensorrt(-libs==8\.6\.1|==8\.5\.3\.1); extra == .and-cuda'
symptom: No matching distribution found for tensorrt-libs==8.6.1; extra == "and-cuda"
why: TensorFlow 2.14 and 2.15.0 pin TensorRT builds that are only on NVIDIA's own index, or missing for Python 3.11.
fix:
  - install: tensorflow[and-cuda] >=2.15.1
refs:
  - https://github.com/tensorflow/tensorflow/issues/61986
  - https://github.com/tensorflow/tensorflow/issues/66517
examples:
  - expect: confirmed
    given: {tensorflow: 2.15.0}
    log: 'No matching distribution found for tensorrt-libs==8.6.1; extra == "and-cuda"'
  - expect: quiet
    given: {tensorflow: 2.15.1}
    log: 'No matching distribution found for tensorrt-libs==8.6.1; extra == "and-cuda"'
