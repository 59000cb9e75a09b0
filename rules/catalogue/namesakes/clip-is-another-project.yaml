id: clip-is-another-project
title: The package clip is not OpenAI's CLIP
severity: error
needs_log: true
subjects: [clip]
log:
  - regex: 'module ''clip'' has no attribute ''(load|tokenize|available_models)'''
symptom: "AttributeError: module 'clip' has no attribute 'load'"
why: The package of that name is a clipboard tool.
fix:
  - advice: Uninstall clip, then install CLIP from its repository, openai/CLIP.
refs:
  - The files of clip 0.2.0
examples:
  - {expect: confirmed, given: {}, log: "AttributeError: module 'clip' has no attribute 'load'"}
  - {expect: quiet, given: {}}
