id: datasets-pickler-under-python-314
title: datasets {datasets} cannot hash its work under Python {python.version}
summary: This datasets does not work under Python 3.14
severity: error
subjects: [datasets, python]
when:
  - datasets >=2.16,<4.4
  - python.version >=3.14
log:
  - _batch_setitems() takes 2 positional arguments but 3 were given
why: Python 3.14 added an argument to a pickling method that datasets overrides.
fix:
  - install: datasets >=4.4
refs:
  - https://github.com/huggingface/datasets/blob/4.3.0/src/datasets/utils/_dill.py
  - https://github.com/huggingface/datasets/blob/4.4.0/src/datasets/utils/_dill.py
  - by experiment, with datasets 4.3.0 and 4.4.0
examples:
  - expect: confirmed
    given: {datasets: 4.3.0, python.version: 3.14.0}
    log: "_batch_setitems() takes 2 positional arguments but 3 were given"
  - expect: quiet
    given: {datasets: 4.4.0, python.version: 3.14.0}
    log: "_batch_setitems() takes 2 positional arguments but 3 were given"
  - {expect: likely, given: {}, log: "_batch_setitems() takes 2 positional arguments but 3 were given"}
  - {expect: predicted, given: {datasets: 4.3.0, python.version: 3.14.0}}
