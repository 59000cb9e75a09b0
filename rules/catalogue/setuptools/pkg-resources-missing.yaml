id: pkg-resources-missing
title: pkg_resources is not installed
severity: error
needs_log: true
subjects: [setuptools]
when:
  - any:
      - setuptools >=82
      - no setuptools
  # These have rules of their own.
  - not:
      - any:
          - all:
              - librosa >=0.5,<0.10
              - no standard-pkg-resources
log:
  - regex: 'No module named ''?pkg_resources'''
symptom: "ModuleNotFoundError: No module named 'pkg_resources'"
why: setuptools 82 removed it, and environments of Python 3.12 and later start without setuptools.
fix:
  - install: setuptools <81
  - advice: >-
      Upgrade the last package in the traceback. If the error comes from a build, install that setuptools and
      pass --no-build-isolation.
reproduced: true
refs:
  - https://github.com/pypa/setuptools/blob/v81.0.0/pkg_resources/__init__.py
examples:
  - {expect: likely, given: {setuptools: 82.0.0}, log: "ModuleNotFoundError: No module named 'pkg_resources'"}
  - {expect: likely, given: {setuptools: absent}, log: "ModuleNotFoundError: No module named 'pkg_resources'"}
  - {expect: quiet, given: {setuptools: 81.0.0}, log: "ModuleNotFoundError: No module named 'pkg_resources'"}
