id: mps-lacks-operator
title: torch {torch} lacks an operator for Apple's GPU
summary: This torch lacks an operator for Apple's GPU
severity: warning
needs_log: true
subjects: [torch]
log:
  - regex: 'The operator \S+ is not currently implemented for the MPS device'
  - regex: 'Conv(Transpose )?3D is not supported on MPS'
  - Output channels > 65536 not supported at the MPS device
symptom: "NotImplementedError: The operator 'aten::_int_mm' is not currently implemented for the MPS device."
why: The MPS backend has only some of the operators, and each release adds more.
fix:
  - advice: >-
      Set PYTORCH_ENABLE_MPS_FALLBACK=1 before torch is imported, to run missing operators on the CPU, or use the device
      "cpu".
  - install: torch >{torch}
    advice: A newer release may have it, perhaps only on a newer macOS.
refs:
  - torch/lib/libtorch_cpu.dylib in the torch 2.5.1 wheel
examples:
  - expect: confirmed
    given: {torch: 1.0.0}
    log: "NotImplementedError: The operator 'aten::_int_mm' is not currently implemented for the MPS device."
  - {expect: confirmed, given: {torch: 1.0.0}, log: "RuntimeError: ConvTranspose 3D is not supported on MPS"}
  - {expect: confirmed, given: {torch: 1.0.0}, log: "Output channels > 65536 not supported at the MPS device"}
  - expect: quiet
    given: {}
    log: "UserWarning: The operator 'aten::nonzero' is not currently supported on the MPS backend and will fall back"
