id: whisperx-other-faster-whisper
title: WhisperX {whisperx} was written for another faster-whisper than {faster-whisper}
summary: WhisperX was written for another faster-whisper
severity: error
needs_log: true
subjects: [whisperx, faster-whisper]
log:
  - regex: 'TranscriptionOptions\.__(new|init)__\(\) (missing \d+ required positional|got an unexpected keyword argument ''(max_new_tokens|hotwords|multilingual)'')'
symptom: "TypeError: TranscriptionOptions.__new__() missing 1 required positional argument: 'hotwords'"
why: It fills in every decoding option itself, and faster-whisper added some in several releases from 1.0 to 1.1.
fix:
  - install: [whisperx >=3.3, faster-whisper >=1.1]
    advice: Or install the faster-whisper that your WhisperX pins.
refs:
  - faster_whisper/transcribe.py in the faster-whisper wheels from 0.10.1 to 1.1.0
  - whisperx/asr.py in the whisperx 3.2.0 and 3.3.0 wheels
examples:
  - expect: confirmed
    given: {}
    log: "TypeError: TranscriptionOptions.__new__() missing 1 required positional argument: 'hotwords'"
  - {expect: quiet, given: {}}
