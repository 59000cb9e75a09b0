id: whisper-edits-triton-source
title: Whisper's word timestamps do not work with Triton {triton}
summary: Whisper's word timestamps do not work with Triton 3.3 or later
severity: error
needs_log: true
subjects: [openai-whisper, triton]
when:
  - openai-whisper <20250625
log:
  - Cannot set attribute 'src' directly
why: Whisper before 20250625 rewrites the source of a kernel, which Triton refuses from 3.3.
fix:
  - install: openai-whisper >=20250625
refs:
  - triton/runtime/jit.py in the triton 3.2.0 and 3.3.0 wheels
  - https://github.com/openai/whisper/blob/v20240930/whisper/triton_ops.py
  - https://github.com/openai/whisper/blob/v20250625/whisper/triton_ops.py
examples:
  - {expect: confirmed, given: {openai-whisper: "20240930"}, log: "Cannot set attribute 'src' directly"}
  - {expect: quiet, given: {openai-whisper: "20250625"}, log: "Cannot set attribute 'src' directly"}
