id: pyannote-4-interface
title: The code is written for pyannote.audio 3, but it is {pyannote-audio}
summary: The code is written for pyannote.audio 3, which 4 changed
severity: error
needs_log: true
subjects: [pyannote-audio]
when:
  - pyannote-audio >=4
log:
  - regex: 'Pipeline\.from_pretrained\(\) got an unexpected keyword argument ''use_auth_token'''
  - regex: '''DiarizeOutput'' object has no attribute ''(itertracks|write_rttm|labels|get_timeline)'''
symptom: "TypeError: Pipeline.from_pretrained() got an unexpected keyword argument 'use_auth_token'"
why: pyannote.audio 4 renamed use_auth_token to token, and its pipeline returns an object that holds the annotation.
fix:
  - advice: Pass token, and use output.speaker_diarization.
  - install: pyannote-audio <4
    advice: It needs torchaudio before 2.9 and huggingface-hub before 1.
refs:
  - pyannote/audio in the pyannote-audio 3.4.0 and 4.0.0 wheels
examples:
  - expect: confirmed
    given: {pyannote-audio: 4.0.0}
    log: "TypeError: Pipeline.from_pretrained() got an unexpected keyword argument 'use_auth_token'"
  - {expect: likely, given: {}, log: "AttributeError: 'DiarizeOutput' object has no attribute 'itertracks'"}
  - expect: quiet
    given: {pyannote-audio: 3.4.0}
    log: "TypeError: Pipeline.from_pretrained() got an unexpected keyword argument 'use_auth_token'"
