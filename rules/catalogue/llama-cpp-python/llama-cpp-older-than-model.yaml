id: llama-cpp-older-than-model
title: The llama.cpp inside llama-cpp-python {llama-cpp-python} is older than the model
severity: error
needs_log: true
subjects: [llama-cpp-python]
log:
  - regex: 'unknown (model architecture|pre-tokenizer type): ''[\w.-]+'''
  - regex: 'has invalid ggml type \d+'
symptom: "error loading model architecture: unknown model architecture: 'gemma4'"
why: Each release bundles one llama.cpp, which reads only the architectures and tensor types of its day.
fix:
  - install: llama-cpp-python >{llama-cpp-python}
    advice: Use the same CMAKE_ARGS as before, or the GPU backend is lost.
  - advice: Upgrade whatever bundles llama.cpp, or run the model with a current llama-server.
refs:
  - https://github.com/abetlen/llama-cpp-python/issues/1994
  - vendor/llama.cpp/ggml/src/gguf.cpp in the llama-cpp-python 0.3.38 sdist
examples:
  - expect: confirmed
    given: {llama-cpp-python: 1.0.0}
    log: "error loading model architecture: unknown model architecture: 'gemma4'"
  - expect: confirmed
    given: {llama-cpp-python: 1.0.0}
    log: "gguf_init_from_file: tensor 'blk.0' has invalid ggml type 39."
  - {expect: confirmed, given: {llama-cpp-python: 1.0.0}, log: "unknown pre-tokenizer type: 'deepseek-r1-qwen'"}
  - {expect: quiet, given: {}}
