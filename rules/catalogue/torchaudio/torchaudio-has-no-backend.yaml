id: torchaudio-has-no-backend
title: torchaudio {torchaudio} has no backend that reads this file
severity: error
needs_log: true
subjects: [torchaudio, soundfile]
log:
  - Couldn't find appropriate backend to handle uri
why: It decodes through soundfile, SoX or FFmpeg, and brings none of them.
fix:
  - install: soundfile
    advice: Then restart Python. Formats such as M4A need the libraries of FFmpeg.
refs:
  - torchaudio/_backend/utils.py in the torchaudio 2.4.1 wheel
examples:
  - {expect: confirmed, given: {}, log: "Couldn't find appropriate backend to handle uri"}
  - {expect: quiet, given: {}}
