id: cudnn-finds-no-engine
title: cuDNN cannot load the part that computes a convolution
severity: warning
needs_log: true
subjects: [cudnn, torch]
log:
  - regex: '(GET|FIND) was unable to find an engine to execute this computation'
  - CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED
symptom: "RuntimeError: GET was unable to find an engine to execute this computation"
why: cuDNN loads its parts by name when they are first used, so those of a system cuDNN can get mixed with torch's own.
fix:
  - advice: Take the system's cuDNN off LD_LIBRARY_PATH (PATH on Windows), or uninstall it.
refs:
  - https://github.com/pytorch/pytorch/issues/102535
  - https://github.com/replicate/cog/issues/1430
examples:
  - {expect: confirmed, given: {}, log: "RuntimeError: GET was unable to find an engine to execute this computation"}
  - {expect: confirmed, given: {}, log: "CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED"}
  - {expect: quiet, given: {}}
