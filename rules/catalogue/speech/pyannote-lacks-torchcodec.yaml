id: pyannote-lacks-torchcodec
title: pyannote.audio cannot read audio, because torchcodec does not load
severity: error
needs_log: true
subjects: [pyannote-audio, torchcodec, torch]
when:
  - pyannote-audio >=4
log:
  - name 'AudioDecoder' is not defined
why: "It only warns at import, with the cause: missing FFmpeg libraries, or a torchcodec for another torch."
fix:
  - advice: Install FFmpeg with its shared libraries, and the torchcodec that matches your torch.
  - advice: Load the audio yourself, and pass a dict with waveform and sample_rate.
refs:
  - pyannote/audio/core/io.py in the pyannote-audio 4.0.1 wheel
examples:
  - {expect: confirmed, given: {pyannote-audio: 4.0.1}, log: "name 'AudioDecoder' is not defined"}
  - {expect: quiet, given: {pyannote-audio: 3.4.0}, log: "name 'AudioDecoder' is not defined"}
