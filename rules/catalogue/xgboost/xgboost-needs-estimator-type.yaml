id: xgboost-needs-estimator-type
title: XGBoost {xgboost} cannot save or load estimators with scikit-learn {scikit-learn}
severity: warning
when:
  - xgboost <3.1.3
  - scikit-learn >=1.8
log:
  - "`_estimator_type` undefined"
why: scikit-learn 1.8 removed the attribute that save_model and load_model read.
fix:
  - install: xgboost >=3.1.3
  - install: scikit-learn <1.8
refs:
  - https://github.com/dmlc/xgboost/blob/v3.1.2/python-package/xgboost/sklearn.py
  - https://github.com/dmlc/xgboost/blob/v3.1.3/python-package/xgboost/sklearn.py
  - by experiment, with XGBoost 2.1.4, 3.1.2 and 3.1.3
examples:
  - expect: confirmed
    given: {xgboost: 3.1.2, scikit-learn: 1.8.0}
    log: "TypeError: `_estimator_type` undefined.  Please use appropriate mixin to define estimator type."
  - expect: quiet
    given: {xgboost: 3.1.3, scikit-learn: 1.8.0}
    log: "TypeError: `_estimator_type` undefined.  Please use appropriate mixin to define estimator type."
  - expect: quiet
    given: {xgboost: 3.1.2, scikit-learn: 1.7.2}
    log: "TypeError: `_estimator_type` undefined.  Please use appropriate mixin to define estimator type."
  - {expect: predicted, given: {xgboost: 3.1.2, scikit-learn: 1.8.0}}
