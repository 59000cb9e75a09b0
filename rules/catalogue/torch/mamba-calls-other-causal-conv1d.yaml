id: mamba-calls-other-causal-conv1d
title: The Mamba code was written for another causal-conv1d than {causal-conv1d}
summary: The Mamba code was written for another causal-conv1d
severity: error
needs_log: true
subjects: [mamba-ssm, causal-conv1d]
log:
  - regex: 'causal_conv1d_(fwd|bwd|update)\(\): incompatible function arguments'
symptom: "TypeError: causal_conv1d_fwd(): incompatible function arguments."
why: >-
  It calls the kernels directly, and their arguments change between releases. Projects such as Vim bring their own copy
  of Mamba.
fix:
  - advice: "Install the causal-conv1d of the same date as the Mamba code: 1.1.1 for a copy of mamba-ssm 1.1."
refs:
  - https://github.com/hustvl/Vim/issues/41
  - https://github.com/ighodgao/mamba-speech-synthesis/issues/2
examples:
  - {expect: confirmed, given: {}, log: "TypeError: causal_conv1d_fwd(): incompatible function arguments."}
  - {expect: quiet, given: {}}
