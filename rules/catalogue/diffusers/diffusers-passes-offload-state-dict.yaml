id: diffusers-passes-offload-state-dict
title: diffusers {diffusers} passes an argument that transformers {transformers} dropped
summary: This diffusers passes an argument that transformers dropped
severity: error
subjects: [diffusers, transformers]
when:
  - diffusers >=0.17.1,<0.35.2
  - transformers ==4.57.0
log:
  - regex: '__init__\(\) got an unexpected keyword argument ''offload_state_dict'''
symptom: "TypeError: __init__() got an unexpected keyword argument 'offload_state_dict'"
why: Loading a pipeline's text encoder fails, since transformers 4.57.0 alone does not take offload_state_dict.
fix:
  - install: diffusers >=0.35.2
  - install: transformers >=4.57.1,<5
refs:
  - https://github.com/huggingface/diffusers/blob/v0.35.2/src/diffusers/pipelines/pipeline_loading_utils.py
  - transformers/modeling_utils.py in the transformers 4.57.0 and 4.57.1 wheels
examples:
  - expect: confirmed
    given: {diffusers: 0.35.1, transformers: 4.57.0}
    log: "TypeError: __init__() got an unexpected keyword argument 'offload_state_dict'"
  - expect: quiet
    given: {diffusers: 0.35.2, transformers: 4.57.0}
    log: "TypeError: __init__() got an unexpected keyword argument 'offload_state_dict'"
  - {expect: likely, given: {}, log: "TypeError: __init__() got an unexpected keyword argument 'offload_state_dict'"}
  - {expect: predicted, given: {diffusers: 0.17.1, transformers: 4.57.0}}
  - {expect: quiet, given: {diffusers: 0.35.1, transformers: 4.57.1}}
