id: openai-too-old-for-code
title: openai {openai} is too old for this code
severity: error
needs_log: true
subjects: [openai]
when:
  - openai <1.66
log:
  - regex: '''(Async)?(Azure)?OpenAI'' object has no attribute ''responses'''
  - regex: 'Completions\.create\(\) got an unexpected keyword argument ''(max_completion_tokens|reasoning_effort)'''
symptom: "AttributeError: 'OpenAI' object has no attribute 'responses'"
why: max_completion_tokens came in 1.45, reasoning_effort in 1.58, and the Responses API in 1.66.
fix:
  - install: openai >=1.66
refs:
  - The Python sources in the openai wheels from 1.44.1 to 1.66.0
examples:
  - {expect: confirmed, given: {openai: 1.44.1}, log: "AttributeError: 'OpenAI' object has no attribute 'responses'"}
  - expect: likely
    given: {}
    log: "TypeError: Completions.create() got an unexpected keyword argument 'max_completion_tokens'"
  - {expect: quiet, given: {openai: 1.66.0}, log: "AttributeError: 'OpenAI' object has no attribute 'responses'"}
