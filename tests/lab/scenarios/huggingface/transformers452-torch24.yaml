python: "3.11"
install: [torch==2.4.0, numpy<2, transformers==4.52.4]
as_of: 2025-06-15
trigger: |
  from transformers import LlamaConfig, LlamaModel
  LlamaModel(LlamaConfig(vocab_size=8, hidden_size=64, intermediate_size=8, num_hidden_layers=1))
fails_with: "'NoneType' is not iterable"
expect: transformers-452-needs-torch-25
