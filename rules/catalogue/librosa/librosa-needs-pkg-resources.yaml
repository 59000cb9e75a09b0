id: librosa-needs-pkg-resources
title: librosa {librosa} imports pkg_resources, which is not installed
severity: error
subjects: [librosa, setuptools]
when:
  - librosa >=0.5,<0.10
  - any:
      - setuptools >=82
      - no setuptools
  - no standard-pkg-resources
  - librosa.channel is release
symptom: "ModuleNotFoundError: No module named 'pkg_resources'"
why: setuptools 82 removed pkg_resources, and environments of Python 3.12 and later start without setuptools.
fix:
  - install: setuptools <81
  - install: librosa >=0.10.2
reproduced: true
refs:
  - https://github.com/librosa/librosa/blob/0.9.2/librosa/util/files.py
examples:
  - {expect: predicted, given: {librosa: 0.9.2, setuptools: 82.0.0, standard-pkg-resources: absent}}
  - {expect: predicted, given: {librosa: 0.5.0, setuptools: absent, standard-pkg-resources: absent}}
  - {expect: quiet, given: {librosa: 0.9.2, setuptools: 81.0.0}}
  - {expect: quiet, given: {librosa: 0.10.2, setuptools: 82.0.0}}
  - {expect: quiet, given: {librosa: 0.9.2, setuptools: 82.0.0, standard-pkg-resources: 1.0.0}}
