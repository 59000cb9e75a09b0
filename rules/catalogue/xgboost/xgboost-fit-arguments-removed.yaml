id: xgboost-fit-arguments-removed
title: fit() of XGBoost {xgboost} no longer takes this argument
severity: error
needs_log: true
subjects: [xgboost]
when:
  - xgboost >=2.1
log:
  - regex: 'XGB\w+\.fit\(\) got an unexpected keyword argument ''(early_stopping_rounds|eval_metric|callbacks)'''
symptom: "TypeError: XGBClassifier.fit() got an unexpected keyword argument 'early_stopping_rounds'"
why: From 2.1 only the constructor takes it.
fix:
  - advice: Pass it to the constructor, or upgrade the package in the traceback.
  - install: xgboost <2.1
refs:
  - xgboost/sklearn.py in the xgboost 2.0.3 and 2.1.0 wheels
examples:
  - expect: confirmed
    given: {xgboost: 2.1.0}
    log: "TypeError: XGBClassifier.fit() got an unexpected keyword argument 'early_stopping_rounds'"
  - expect: quiet
    given: {xgboost: 2.0.3}
    log: "TypeError: XGBClassifier.fit() got an unexpected keyword argument 'early_stopping_rounds'"
