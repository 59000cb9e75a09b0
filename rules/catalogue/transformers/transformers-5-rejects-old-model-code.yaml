id: transformers-5-rejects-old-model-code
title: This model code was written for transformers 4, not {transformers}
severity: error
needs_log: true
subjects: [transformers]
when:
  - transformers >=5
log:
  - object has no attribute 'all_tied_weights_keys'
  - regex: '''\w+Config'' object has no attribute ''(pad_token_id|forced_bos_token_id|rope_theta)'''
  - regex: '''(Dynamic|Static|EncoderDecoder)Cache'' object is not subscriptable'
why: >-
  transformers 5 expects each model to call post_init(). Its configurations have no default token ids and keep
  rope_theta in rope_parameters, and its caches cannot be indexed.
fix:
  - install: transformers <5
  - advice: >-
      Use a newer revision of the model, or load it without trust_remote_code if transformers has it built in.
refs:
  - https://github.com/huggingface/transformers/blob/v5.0.0/src/transformers/modeling_utils.py
  - https://github.com/lucidrains/enformer-pytorch/issues/55
  - https://github.com/InternLM/lmdeploy/pull/4435
  - https://github.com/keras-team/keras-hub/issues/2729
  - transformers/cache_utils.py in the transformers 4.57.6 and 5.0.0 wheels
examples:
  - {expect: confirmed, given: {transformers: 5.0.0}, log: "object has no attribute 'all_tied_weights_keys'"}
  - {expect: quiet, given: {transformers: 4.57.6}, log: "object has no attribute 'all_tied_weights_keys'"}
  - {expect: likely, given: {}, log: "object has no attribute 'all_tied_weights_keys'"}
  - {expect: likely, given: {}, log: "AttributeError: 'TalkerConfig' object has no attribute 'pad_token_id'"}
  - {expect: likely, given: {}, log: "TypeError: 'DynamicCache' object is not subscriptable"}
