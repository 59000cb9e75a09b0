id: ctranslate2-older-than-model
title: CTranslate2 {ctranslate2} is older than the converter that wrote the model
severity: error
needs_log: true
subjects: [ctranslate2]
log:
  - regex: 'Unsupported model (binary version|revision)\. This executable supports'
symptom: "RuntimeError: Unsupported model binary version. This executable supports models with binary version v5 or below"
why: Its model format is not forward compatible.
fix:
  - install: ctranslate2 >{ctranslate2}
    advice: It should be at least as new as the model.
  - advice: Upgrade ctranslate2, or convert the model again with this release.
refs:
  - https://github.com/OpenNMT/CTranslate2/blob/master/src/models/model.cc
examples:
  - expect: confirmed
    given: {ctranslate2: 1.0.0}
    log: "RuntimeError: Unsupported model binary version. This executable supports models with binary version v5 or below"
  - {expect: quiet, given: {}}
