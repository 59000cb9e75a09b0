id: transformers-56-flattens-clip
title: The CLIP models of transformers {transformers} no longer have an inner model
summary: The CLIP models of transformers 5.6 no longer have an inner model
severity: error
needs_log: true
subjects: [transformers]
when:
  - transformers >=5.6
log:
  - "'CLIPTextModel' object has no attribute 'text_model'"
why: transformers 5.6 merged CLIPTextTransformer into CLIPTextModel.
fix:
  - install: transformers <5.6
  - advice: Upgrade the package in the traceback.
refs:
  - transformers/models/clip/modeling_clip.py in the transformers 5.5.4 and 5.6.0 wheels
examples:
  - {expect: confirmed, given: {transformers: 5.6.0}, log: "'CLIPTextModel' object has no attribute 'text_model'"}
  - {expect: quiet, given: {transformers: 5.5.4}, log: "'CLIPTextModel' object has no attribute 'text_model'"}
