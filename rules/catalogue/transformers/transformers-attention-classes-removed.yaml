id: transformers-attention-classes-removed
title: transformers {transformers} no longer has the attention layers that this code expects
severity: error
needs_log: true
subjects: [transformers]
when:
  - transformers >=4.48
log:
  - regex: 'cannot import name ''(LlamaFlashAttention2|LlamaSdpaAttention)'' from ''transformers[\w.]*'''
  - regex: '''(Llama|Mistral|Qwen2)\w*Attention\d?'' object has no attribute ''(rotary_emb|num_heads|num_key_value_heads|hidden_size)'''
symptom: "ImportError: cannot import name 'LlamaFlashAttention2' from 'transformers'"
why: >-
  transformers 4.48 replaced them with attention functions, and moved rotary_emb and the sizes out of the attention
  layers. The code of DeepSeek models, quantizers and others still uses them.
fix:
  - install: transformers <4.48
  - advice: Upgrade the package or model code that asks for it.
refs:
  - https://github.com/huggingface/transformers/blob/v4.47.1/src/transformers/models/llama/modeling_llama.py
  - transformers/models/llama/modeling_llama.py in the transformers 4.47.1 and 4.48.0 wheels
examples:
  - expect: confirmed
    given: {transformers: 4.48.0}
    log: "ImportError: cannot import name 'LlamaFlashAttention2' from 'transformers'"
  - expect: quiet
    given: {transformers: 4.47.1}
    log: "ImportError: cannot import name 'LlamaFlashAttention2' from 'transformers'"
  - {expect: likely, given: {}, log: "ImportError: cannot import name 'LlamaFlashAttention2' from 'transformers'"}
  - {expect: likely, given: {}, log: "AttributeError: 'LlamaAttention' object has no attribute 'rotary_emb'"}
