id: whisper-v3-needs-128-mel-bins
title: The model takes 128 mel bins, and faster-whisper gives it 80
severity: note
needs_log: true
subjects: [faster-whisper]
log:
  - regex: 'expected an input with shape \(\d+, 128, 3000\), but got an input with shape \(\d+, 80,'
symptom: "ValueError: Invalid input features shape: expected an input with shape (1, 128, 3000), but got an input with shape (1, 80, 3000) instead"
why: From 0.10 it reads the number from the model's preprocessor_config.json. Older releases always use 80.
fix:
  - advice: Put preprocessor_config.json in the model's folder, and use faster-whisper 0.10 or later.
refs:
  - https://github.com/SYSTRAN/faster-whisper/issues/593
examples:
  - expect: confirmed
    given: {}
    log: "ValueError: Invalid input features shape: expected an input with shape (1, 128, 3000), but got an input with shape (1, 80, 3000) instead"
  - {expect: quiet, given: {}}
