id: openai-0-code-on-openai-1
title: The code is written for openai 0.28, but openai is {openai}
summary: The code is written for openai 0.28, which openai 1 replaced
severity: error
needs_log: true
subjects: [openai]
when:
  - openai >=1
log:
  - regex: 'You tried to access openai\.\w+, but this is no longer supported'
  - regex: 'module ''openai'' has no attribute ''error''|No module named ''openai\.(error|embeddings_utils|openai_object)'''
symptom: You tried to access openai.ChatCompletion, but this is no longer supported in openai>=1.0.0
why: openai 1.0 replaced those classes with a client object.
fix:
  - install: openai <1
  - advice: Upgrade the package in the traceback. In your own code, make an openai.OpenAI() and call that.
refs:
  - by experiment, with openai 1.40.0
  - The files of openai 0.28.1 and 1.0.0
examples:
  - expect: likely
    given: {}
    log: "You tried to access openai.ChatCompletion, but this is no longer supported in openai>=1.0.0"
  - expect: quiet
    given: {openai: 0.28.1}
    log: "You tried to access openai.ChatCompletion, but this is no longer supported in openai>=1.0.0"
  - {expect: likely, given: {}, log: "AttributeError: module 'openai' has no attribute 'error'"}
