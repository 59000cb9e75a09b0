python: "3.10"
install: [shap==0.45.1, numpy==2.0.2, matplotlib]
as_of: 2024-09-01
trigger: import shap
fails_with: "`np.obj2sctype` was removed"
expect: shap-under-numpy-2
