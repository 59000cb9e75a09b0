id: transformers-5-features-are-outputs
title: The code expects a tensor where transformers {transformers} returns an output object
summary: The code expects a tensor where transformers 5 returns an output object
severity: warning
needs_log: true
subjects: [transformers]
when:
  - transformers >=5
log:
  - regex: '''BaseModelOutputWithPooling'' object has no attribute ''(norm|pow)'''
symptom: "AttributeError: 'BaseModelOutputWithPooling' object has no attribute 'norm'"
why: From transformers 5, get_text_features and get_image_features return an object, with the features in pooler_output.
fix:
  - install: transformers <5
  - advice: Upgrade the package in the traceback. In your own code, take .pooler_output.
refs:
  - transformers/models/clip/modeling_clip.py in the transformers 4.57.6 and 5.0.0 wheels
examples:
  - expect: confirmed
    given: {transformers: 5.0.0}
    log: "AttributeError: 'BaseModelOutputWithPooling' object has no attribute 'norm'"
  - expect: quiet
    given: {transformers: 4.57.6}
    log: "AttributeError: 'BaseModelOutputWithPooling' object has no attribute 'norm'"
