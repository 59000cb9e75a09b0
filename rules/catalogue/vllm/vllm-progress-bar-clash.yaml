id: vllm-progress-bar-clash
title: vLLM {vllm} cannot download weights with this huggingface-hub
severity: error
needs_log: true
subjects: [vllm, huggingface-hub]
when:
  - vllm <0.11.1
  - huggingface-hub >=1.1
log:
  - regex: 'tqdm\w*\.__init__\(\) got multiple values for keyword argument ''disable'''
symptom: "TypeError: tqdm.asyncio.tqdm_asyncio.__init__() got multiple values for keyword argument 'disable'"
why: Its silent progress bar passes disable, and huggingface-hub passes it too from 1.1.
fix:
  - install: vllm >=0.11.1
  - install: huggingface-hub <1
    advice: transformers must then be below 5.
refs:
  - vllm/model_executor/model_loader/weight_utils.py in the vllm 0.11.0 and 0.11.1 wheels
  - huggingface_hub/_snapshot_download.py in the huggingface-hub 1.0.1 and 1.1.0 wheels
examples:
  - expect: confirmed
    given: {vllm: 0.11.0, huggingface-hub: 1.1.0}
    log: "TypeError: tqdm.asyncio.tqdm_asyncio.__init__() got multiple values for keyword argument 'disable'"
  - expect: quiet
    given: {vllm: 0.11.1}
    log: "TypeError: tqdm.asyncio.tqdm_asyncio.__init__() got multiple values for keyword argument 'disable'"
