id: sklearn-pickle-from-other-release
title: A model was pickled with another scikit-learn than {scikit-learn}
summary: A model was pickled with another release of scikit-learn
severity: error
needs_log: true
when:
  - scikit-learn
log:
  - node array from the pickle has an incompatible dtype
  - regex: 'Can''t get attribute ''\w+'' on <module ''sklearn\.'
  - regex: '''\w*Tree(Classifier|Regressor)'' object has no attribute ''monotonic_cst'''
  - regex: 'No module named ''?sklearn\.ensemble\._gb_losses'''
  - "'SimpleImputer' object has no attribute '_fill_dtype'"
why: >-
  Pickles hold private classes and layouts. Trees changed in 1.3 and 1.4, ColumnTransformer in 1.7, and SimpleImputer in
  1.8.
fix:
  - advice: Install the release that saved the model, which an InconsistentVersionWarning usually names.
  - advice: Train the model again with this one.
refs:
  - https://github.com/scikit-learn/scikit-learn/blob/1.3.0/sklearn/exceptions.py
  - https://github.com/scikit-learn/scikit-learn/blob/1.3.0/sklearn/tree/_tree.pxd
  - https://github.com/scikit-learn/scikit-learn/blob/1.6.1/sklearn/compose/_column_transformer.py
  - by experiment, with scikit-learn 1.7.2 and 1.8.0
examples:
  - expect: confirmed
    given: {scikit-learn: 1.3.0}
    log: "ValueError: node array from the pickle has an incompatible dtype:"
  - expect: quiet
    given: {scikit-learn: absent}
    log: "ValueError: node array from the pickle has an incompatible dtype:"
  - expect: likely
    given: {}
    log: "AttributeError: Can't get attribute '_RemainderColsList' on <module 'sklearn.compose._column_transformer'"
  - {expect: likely, given: {}, log: "AttributeError: 'DecisionTreeClassifier' object has no attribute 'monotonic_cst'"}
  - {expect: likely, given: {}, log: "ModuleNotFoundError: No module named 'sklearn.ensemble._gb_losses'"}
  - {expect: likely, given: {}, log: "'SimpleImputer' object has no attribute '_fill_dtype'"}
