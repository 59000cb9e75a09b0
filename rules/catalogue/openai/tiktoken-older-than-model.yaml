id: tiktoken-older-than-model
title: tiktoken {tiktoken} is older than the model
severity: warning
needs_log: true
subjects: [tiktoken]
log:
  - regex: 'Unknown encoding o200k_\w+'
  - regex: 'Could not automatically map (gpt-[45o]|o[134])\S* to a tokeni[sz]er'
symptom: "ValueError: Unknown encoding o200k_base. Plugins found: ['tiktoken_ext.openai_public']"
why: Its encodings and names of models are a table in each release. o200k_base came in 0.7, and o200k_harmony in 0.10.
fix:
  - install: tiktoken >{tiktoken}
    advice: Take the newest.
  - advice: Upgrade tiktoken, or call get_encoding with the name of an encoding.
refs:
  - tiktoken/model.py and tiktoken_ext/openai_public.py in the tiktoken wheels from 0.6.0 to 0.10.0
examples:
  - expect: confirmed
    given: {tiktoken: 0.6.0}
    log: "ValueError: Unknown encoding o200k_base. Plugins found: ['tiktoken_ext.openai_public']"
  - {expect: confirmed, given: {tiktoken: 0.6.0}, log: "KeyError: 'Could not automatically map gpt-4o to a tokeniser."}
  - {expect: quiet, given: {}}
