format: 2
id: protobuf-older-than-generated-code
title: protobuf {protobuf} does not match the protoc that generated a package
severity: error
needs_log: true
subjects: [protobuf]
when:
  - protobuf >=5.27
log:
  - regex: 'Detected incompatible Protobuf Gencode/Runtime versions .*gencode (?P<wanted>[\d.]*\d)'
  - regex: 'Detected (incompatible|mismatched) Protobuf Gencode/Runtime (major )?versions'
symptom: "VersionError: Detected incompatible Protobuf Gencode/Runtime versions when loading a.proto: gencode 6.31.1"
why: The runtime must be at least as new as the "gencode" version in the message.
fix:
  - install: "protobuf >={log.wanted}"
  - advice: Install a protobuf of the gencode version.
  - advice: If something holds protobuf back, install an older release of the package that the .proto file belongs to.
refs:
  - https://github.com/protocolbuffers/protobuf/blob/v29.5/python/google/protobuf/runtime_version.py
examples:
  - expect: confirmed
    given: {protobuf: 5.29.5}
    log: "VersionError: Detected incompatible Protobuf Gencode/Runtime versions when loading a.proto: gencode 6.31.1"
  - expect: quiet
    given: {protobuf: 5.26.1}
    log: "VersionError: Detected incompatible Protobuf Gencode/Runtime versions when loading a.proto: gencode 6.31.1"
