format: 2
id: sklearn-unpickle-version-warning
title: A model from another scikit-learn release is in use
severity: note
needs_log: true
when:
  - scikit-learn
log:
  - regex: 'Trying to unpickle estimator \w+ from version(?: (?P<wanted>\d\S*) when)?'
symptom: Trying to unpickle estimator SVC from version 1.2.2 when using version 1.3.0.
why: It loaded, but scikit-learn does not promise the same results across releases.
fix:
  - install: "scikit-learn =={log.wanted}"
  - advice: Train the model again.
refs:
  - https://github.com/scikit-learn/scikit-learn/blob/1.3.0/sklearn/exceptions.py
examples:
  - expect: confirmed
    given: {scikit-learn: 1.3.0}
    log: "Trying to unpickle estimator SVC from version 1.2.2 when using version 1.3.0."
  - expect: quiet
    given: {scikit-learn: absent}
    log: "Trying to unpickle estimator SVC from version 1.2.2 when using version 1.3.0."
