id: ffmpeg-missing
title: The program ffmpeg is not installed, or not on PATH
severity: error
needs_log: true
subjects: [ffmpeg]
log:
  - regex: 'No such file or directory: ''(ffmpeg|ffprobe)'''
  - ffmpeg was not found but is required to
symptom: "FileNotFoundError: [Errno 2] No such file or directory: 'ffmpeg'"
why: >-
  Whisper, pydub and audio pipelines run it to decode files. The Python packages named ffmpeg and ffmpeg-python do not
  contain it.
fix:
  - advice: >-
      Install it with apt install ffmpeg, brew install ffmpeg, winget install ffmpeg or conda install -c conda-forge
      ffmpeg.
refs:
  - whisper/audio.py in the openai-whisper 20250625 sdist
  - transformers/pipelines/audio_utils.py in the transformers 4.57.1 wheel
examples:
  - {expect: confirmed, given: {}, log: "FileNotFoundError: [Errno 2] No such file or directory: 'ffmpeg'"}
  - {expect: confirmed, given: {}, log: "ffmpeg was not found but is required to"}
  - {expect: quiet, given: {}}
