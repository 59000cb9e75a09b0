id: transformers-5-builds-models-without-data
title: The model's own code needs real tensors while it is built, which transformers {transformers} does not give
summary: The model's own code needs real tensors while it is built, which transformers 5 does not give
severity: warning
needs_log: true
subjects: [transformers]
when:
  - transformers >=5
log:
  - Tensor.item() cannot be called on meta tensors
why: transformers 5 always builds a model on the meta device, and loads the weights afterwards.
fix:
  - install: transformers <5
  - advice: Get a newer revision of the model's code.
refs:
  - https://github.com/huggingface/transformers/issues/43957
examples:
  - {expect: likely, given: {}, log: "Tensor.item() cannot be called on meta tensors"}
  - {expect: quiet, given: {transformers: 4.57.6}, log: "Tensor.item() cannot be called on meta tensors"}
