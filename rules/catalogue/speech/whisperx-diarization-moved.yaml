id: whisperx-diarization-moved
title: WhisperX {whisperx} no longer exports DiarizationPipeline
severity: error
needs_log: true
subjects: [whisperx]
when:
  - whisperx >=3.3.4
log:
  - module 'whisperx' has no attribute 'DiarizationPipeline'
why: From 3.3.4 it is only in whisperx.diarize.
fix:
  - advice: Import it from whisperx.diarize.
  - install: whisperx <3.3.4
refs:
  - whisperx/__init__.py in the whisperx 3.3.3 and 3.3.4 wheels
examples:
  - {expect: confirmed, given: {whisperx: 3.3.4}, log: "module 'whisperx' has no attribute 'DiarizationPipeline'"}
  - {expect: quiet, given: {whisperx: 3.3.3}, log: "module 'whisperx' has no attribute 'DiarizationPipeline'"}
