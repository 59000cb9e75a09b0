id: whisper-is-another-project
title: The package whisper is a database, and not OpenAI's Whisper
severity: error
needs_log: true
subjects: [whisper, openai-whisper]
log:
  - module 'whisper' has no attribute 'load_model'
why: The speech model is published as openai-whisper.
fix:
  - remove: whisper
    install: openai-whisper
    advice: Also check that no file of yours has the name of the module.
refs:
  - whisper.py in whisper 1.1.10, and whisper/__init__.py in openai-whisper 20250625
examples:
  - {expect: confirmed, given: {}, log: "module 'whisper' has no attribute 'load_model'"}
  - {expect: quiet, given: {}}
