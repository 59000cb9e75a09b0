id: ffmpeg-is-another-project
title: The module ffmpeg comes from another package than ffmpeg-python
severity: error
needs_log: true
subjects: [ffmpeg-python]
log:
  - regex: 'module ''ffmpeg'' has no attribute ''(input|probe|Error)'''
symptom: "AttributeError: module 'ffmpeg' has no attribute 'input'"
why: ffmpeg, python-ffmpeg and ffmpeg-python all install a module of that name.
fix:
  - remove: [ffmpeg, python-ffmpeg]
    install: ffmpeg-python
    reinstall: true
    advice: Keep only this one of the three.
refs:
  - The files of ffmpeg 1.4, python-ffmpeg 2.0.12 and ffmpeg-python 0.2.0
examples:
  - {expect: confirmed, given: {}, log: "AttributeError: module 'ffmpeg' has no attribute 'input'"}
  - {expect: quiet, given: {}}
