format: 2
id: grpcio-older-than-generated-code
title: grpcio {grpcio} is older than the generated code that uses it
severity: error
needs_log: true
when:
  - grpcio
log:
  - regex: 'RuntimeError: The grpc package installed is at version(?:.* depends on grpcio(?P<wanted>>=[\w.]*\w))?'
symptom: "RuntimeError: The grpc package installed is at version 1.64.1, but the generated code in a_pb2_grpc.py"
why: Code from grpcio-tools refuses a grpcio older than its generator.
fix:
  - install: "grpcio {log.wanted}"
  - advice: Generate the code again with the grpcio-tools of the same version as grpcio.
refs:
  - https://github.com/grpc/grpc/blob/v1.66.0/src/python/grpcio/grpc/_utilities.py
examples:
  - expect: confirmed
    given: {grpcio: 1.64.1}
    log: >-
      RuntimeError: The grpc package installed is at version 1.64.1, but the generated code in a_pb2_grpc.py depends on
      grpcio>=1.66.0.
  - expect: quiet
    given: {grpcio: absent}
    log: "RuntimeError: The grpc package installed is at version 1.64.1, but the generated code in a_pb2_grpc.py"
