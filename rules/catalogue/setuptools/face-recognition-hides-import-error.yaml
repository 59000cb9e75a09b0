id: face-recognition-hides-import-error
title: face_recognition cannot import its models
severity: error
needs_log: true
subjects: [face-recognition, setuptools]
log:
  - Please install `face_recognition_models` with this command
why: >-
  It says so whenever that import fails. The models need pkg_resources, which Python 3.12 does not install and
  setuptools 82 removed.
fix:
  - install: [setuptools <81, face-recognition-models]
    advice: Then run it again.
refs:
  - face_recognition/api.py in the face-recognition 1.3.0 wheel
  - https://github.com/ageitgey/face_recognition_models/blob/master/face_recognition_models/__init__.py
examples:
  - {expect: confirmed, given: {}, log: "Please install `face_recognition_models` with this command"}
  - {expect: quiet, given: {}}
