id: librosa-needs-numba-decorators
title: librosa {librosa} imports numba.decorators, which numba {numba} no longer has
severity: error
when:
  # Before 0.6 the import was guarded.
  - librosa >=0.6,<0.8
  - numba >=0.50
log:
  - regex: 'No module named ''?numba\.decorators'''
symptom: "ModuleNotFoundError: No module named 'numba.decorators'"
why: numba 0.50 removed its old module names.
fix:
  - install: librosa >=0.8
  - install: numba <0.50
refs:
  - https://github.com/librosa/librosa/blob/0.7.2/librosa/util/decorators.py
  - https://github.com/numba/numba/blob/0.49.1/numba/decorators.py
  - librosa/util/decorators.py in the librosa 0.5.1 and 0.6.0 sdists
examples:
  - {expect: predicted, given: {librosa: 0.7.2, numba: 0.50.0}}
  - {expect: predicted, given: {librosa: 0.6.0, numba: 0.50.0}}
  - {expect: quiet, given: {librosa: 0.8.0, numba: 0.50.0}}
  - {expect: quiet, given: {librosa: 0.7.2, numba: 0.49.1}}
  - {expect: quiet, given: {librosa: 0.5.1, numba: 0.50.0}}
  - {expect: likely, given: {}, log: "ModuleNotFoundError: No module named 'numba.decorators'"}
