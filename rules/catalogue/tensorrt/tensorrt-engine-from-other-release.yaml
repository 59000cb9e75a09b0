id: tensorrt-engine-from-other-release
title: The engine file was built by another release of TensorRT
severity: error
needs_log: true
subjects: [tensorrt]
log:
  - The engine plan file is not compatible with this version of TensorRT
  - regex: '(Serialization|verifyHeader).*Version tag does not match'
why: An engine loads only in the release that built it. trtexec and the Python package are often different releases.
fix:
  - advice: Delete the engine file, and build it again with the TensorRT that will load it.
refs:
  - https://github.com/NVIDIA/TensorRT/issues/2195
  - https://github.com/NVIDIA/retinanet-examples/issues/314
examples:
  - {expect: confirmed, given: {}, log: "The engine plan file is not compatible with this version of TensorRT"}
  - expect: confirmed
    given: {}
    log: "Serialization assertion stdVersionRead == serializationVersion failed.Version tag does not match."
  - {expect: quiet, given: {}}
