id: sklearn-tags-missing
title: An estimator lacks the tags that scikit-learn {scikit-learn} asks for
severity: error
needs_log: true
subjects: [scikit-learn]
when:
  - scikit-learn >=1.6
  # XGBoost has a rule of its own.
  - not:
      - xgboost <2.1.4
log:
  - "'super' object has no attribute '__sklearn_tags__'"
  - regex: 'object has no attribute ''__sklearn_tags__'''
why: >-
  scikit-learn 1.6 changed how estimators describe themselves. XGBoost before 2.1.4, SciKeras 0.13 and other older
  wrappers predate that.
fix:
  - install: scikit-learn <1.6
  - advice: >-
      Upgrade the package that the estimator comes from. Your own class should inherit from the mixins first and
      BaseEstimator last.
refs:
  - https://github.com/scikit-learn/scikit-learn/issues/30542
  - https://github.com/scikit-learn/scikit-learn/blob/1.8.0/sklearn/utils/_tags.py
examples:
  - expect: confirmed
    given: {scikit-learn: 1.6.0, xgboost: absent}
    log: "AttributeError: 'super' object has no attribute '__sklearn_tags__'"
  - expect: quiet
    given: {scikit-learn: 1.5.2}
    log: "AttributeError: 'super' object has no attribute '__sklearn_tags__'"
  - expect: quiet
    given: {scikit-learn: 1.6.0, xgboost: 2.1.3}
    log: "AttributeError: 'super' object has no attribute '__sklearn_tags__'"
  - {expect: likely, given: {}, log: "AttributeError: 'MyModel' object has no attribute '__sklearn_tags__'"}
