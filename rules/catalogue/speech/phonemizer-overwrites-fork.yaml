id: phonemizer-overwrites-fork
title: phonemizer is installed where phonemizer-fork is needed
severity: error
needs_log: true
subjects: [phonemizer, phonemizer-fork]
log:
  - type object 'EspeakWrapper' has no attribute 'set_data_path'
why: Kokoro and misaki need the fork. The two write to one folder.
fix:
  - remove: [phonemizer]
    install: phonemizer-fork
    reinstall: true
    advice: Keep only the fork.
refs:
  - phonemizer/backend/espeak/wrapper.py in the phonemizer 3.3.0 and phonemizer-fork 3.3.2 wheels
examples:
  - {expect: confirmed, given: {}, log: "type object 'EspeakWrapper' has no attribute 'set_data_path'"}
  - {expect: quiet, given: {}}
