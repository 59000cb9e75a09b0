id: timm-lacks-model
title: timm {timm} does not know this model
severity: warning
needs_log: true
subjects: [timm]
log:
  - regex: 'RuntimeError: Unknown model \([\w.]+\)'
symptom: "RuntimeError: Unknown model (mobilenetv5_300m_enc)"
why: >-
  timm builds only the architectures that it has code for. A project's own are known once the module that registers them
  is imported.
fix:
  - install: timm >{timm}
    advice: It should be at least as new as the model.
  - advice: Upgrade timm, and look for the name in timm.list_models().
refs:
  - timm/models/_factory.py in the timm 1.0.22 wheel
examples:
  - {expect: confirmed, given: {timm: 1.0.0}, log: "RuntimeError: Unknown model (mobilenetv5_300m_enc)"}
  - {expect: quiet, given: {}}
