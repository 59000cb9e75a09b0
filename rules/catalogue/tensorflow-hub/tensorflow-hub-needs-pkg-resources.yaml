id: tensorflow-hub-needs-pkg-resources
title: tensorflow-hub {tensorflow-hub} imports pkg_resources, which is not installed
severity: error
subjects: [tensorflow-hub, setuptools]
when:
  - tensorflow-hub >=0.13,<=0.16.1
  - any:
      - setuptools >=82
      - no setuptools
  - no standard-pkg-resources
log:
  - regex: 'tensorflow_hub.__init__\.py", line 61, in _ensure_tf_install'
  - regex: 'No module named ''?pkg_resources'''
symptom: "ModuleNotFoundError: No module named 'pkg_resources'"
why: setuptools 82 removed pkg_resources.
fix:
  - install: setuptools <81
reproduced: true
refs:
  - https://github.com/tensorflow/hub/blob/v0.16.1/tensorflow_hub/__init__.py
examples:
  - {expect: predicted, given: {tensorflow-hub: 0.16.1, setuptools: 82.0.0, standard-pkg-resources: absent}}
  - {expect: quiet, given: {tensorflow-hub: 0.16.1, setuptools: 82.0.0, standard-pkg-resources: 1.0.0}}
  - {expect: quiet, given: {tensorflow-hub: 0.16.1, setuptools: 81.0.0}}
  - {expect: quiet, given: {tensorflow-hub: 0.12.0, setuptools: 82.0.0}}
  - {expect: likely, given: {}, log: 'File "/env/tensorflow_hub/__init__.py", line 61, in _ensure_tf_install'}
  - expect: confirmed
    given: {tensorflow-hub: 0.16.1, setuptools: 82.0.0, standard-pkg-resources: absent}
    log: "ModuleNotFoundError: No module named 'pkg_resources'"
