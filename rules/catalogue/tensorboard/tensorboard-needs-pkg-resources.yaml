id: tensorboard-needs-pkg-resources
title: TensorBoard {tensorboard} does not start without pkg_resources
severity: warning
subjects: [tensorboard, setuptools]
when:
  - tensorboard >=1.14,<2.21
  - any:
      - setuptools >=82
      - no setuptools
  - no standard-pkg-resources
log:
  - regex: 'No module named ''?pkg_resources\'''
symptom: "ModuleNotFoundError: No module named 'pkg_resources'"
why: setuptools 82 removed pkg_resources, which the tensorboard command imports. Writing logs still works.
fix:
  - install: setuptools <81
  - install: tensorboard >=2.21
refs:
  - https://github.com/tensorflow/tensorboard/blob/2.20.0/tensorboard/default.py
  - https://github.com/tensorflow/tensorboard/blob/2.21.0/RELEASE.md
examples:
  - {expect: predicted, given: {tensorboard: 2.20.0, setuptools: 82.0.0, standard-pkg-resources: absent}}
  - {expect: quiet, given: {tensorboard: 2.20.0, setuptools: 82.0.0, standard-pkg-resources: 1.0.0}}
  - {expect: quiet, given: {tensorboard: 2.21.0, setuptools: 82.0.0}}
  - {expect: quiet, given: {tensorboard: 2.20.0, setuptools: 81.0.0}}
  - {expect: likely, given: {}, log: "ModuleNotFoundError: No module named 'pkg_resources'"}
