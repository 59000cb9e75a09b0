id: shap-under-numpy-2
title: shap {shap} cannot be imported with NumPy {numpy}
severity: error
subjects: [shap, numpy]
when:
  # Older releases were not checked.
  - shap >=0.40,<0.46
  - numpy >=2
  # Without it, shap skips its plots.
  - matplotlib
log:
  - "`np.obj2sctype` was removed"
why: Its colour code calls a function that NumPy 2 removed.
fix:
  - install: shap >=0.46
  - install: numpy <2
reproduced: true
refs:
  - https://github.com/shap/shap/blob/v0.45.1/shap/plots/colors/_colorconv.py
examples:
  - expect: confirmed
    given: {shap: 0.45.1, numpy: 2.0.0, matplotlib: present}
    log: "AttributeError: `np.obj2sctype` was removed in the NumPy 2.0 release."
  - expect: confirmed
    given: {shap: 0.40.0, numpy: 2.0.0, matplotlib: present}
    log: "AttributeError: `np.obj2sctype` was removed in the NumPy 2.0 release."
  - expect: quiet
    given: {shap: 0.46.0, numpy: 2.0.0}
    log: "AttributeError: `np.obj2sctype` was removed in the NumPy 2.0 release."
  - expect: quiet
    given: {shap: 0.45.1, numpy: 1.26.4}
    log: "AttributeError: `np.obj2sctype` was removed in the NumPy 2.0 release."
  - expect: quiet
    given: {shap: 0.39.0, numpy: 2.0.0}
    log: "AttributeError: `np.obj2sctype` was removed in the NumPy 2.0 release."
  - {expect: predicted, given: {shap: 0.45.1, numpy: 2.0.0, matplotlib: present}}
  - {expect: quiet, given: {shap: 0.45.1, numpy: 2.0.0, matplotlib: absent}}
