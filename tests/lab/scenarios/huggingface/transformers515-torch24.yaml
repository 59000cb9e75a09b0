python: "3.11"
install: [torch==2.4.0, numpy<2, transformers==5.15.0]
as_of: 2026-12-24
trigger: |
  from transformers import AutoModel, BertConfig
  AutoModel.from_config(BertConfig(hidden_size=12, num_hidden_layers=1))
fails_with: Disabling PyTorch because
expect: transformers-disables-old-torch
