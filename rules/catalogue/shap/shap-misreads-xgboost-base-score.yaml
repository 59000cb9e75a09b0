id: shap-misreads-xgboost-base-score
title: shap {shap} cannot read the models of XGBoost {xgboost}
severity: warning
when:
  - shap <0.50
  - xgboost >=3.1
log:
  - regex: 'could not convert string to float: ''\[-?\d(\.\d+)?E-?\d+[\],]'
symptom: "ValueError: could not convert string to float: '[5E-1]'"
why: XGBoost 3.1 stores base_score as a list, and TreeExplainer expects one number.
fix:
  - install: shap >=0.50
  - install: xgboost <3.1
refs:
  - https://github.com/shap/shap/blob/v0.49.1/shap/explainers/_tree.py
  - https://github.com/shap/shap/blob/v0.50.0/shap/explainers/_tree.py
  - by experiment, with shap 0.46.0, 0.49.1 and 0.50.0
examples:
  - expect: confirmed
    given: {shap: 0.49.1, xgboost: 3.1.0}
    log: "ValueError: could not convert string to float: '[5E-1]'"
  - expect: quiet
    given: {shap: 0.50.0, xgboost: 3.1.0}
    log: "ValueError: could not convert string to float: '[5E-1]'"
  - expect: quiet
    given: {shap: 0.49.1, xgboost: 3.0.5}
    log: "ValueError: could not convert string to float: '[5E-1]'"
  - {expect: predicted, given: {shap: 0.49.1, xgboost: 3.1.0}}
