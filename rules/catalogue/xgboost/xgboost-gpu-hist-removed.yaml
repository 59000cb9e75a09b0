id: xgboost-gpu-hist-removed
title: XGBoost {xgboost} no longer has the method gpu_hist
severity: error
needs_log: true
subjects: [xgboost]
when:
  - xgboost >=3.1
log:
  - "Invalid Input: 'gpu_hist', valid values are"
why: XGBoost 3.1 removed it.
fix:
  - advice: Pass tree_method="hist" and device="cuda".
  - install: xgboost <3.1
refs:
  - by experiment, with XGBoost 3.0.5 and 3.1.0
examples:
  - {expect: confirmed, given: {xgboost: 3.1.0}, log: "Invalid Input: 'gpu_hist', valid values are"}
  - {expect: quiet, given: {xgboost: 3.0.5}, log: "Invalid Input: 'gpu_hist', valid values are"}
