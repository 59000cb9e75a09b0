# The first NumPy that each numba refuses at import, read from its wheels.
source: https://github.com/numba/numba/blob/main/numba/__init__.py
rows:
  - {key: "==0.54.*", refuses: "1.21"}
  - {key: ">=0.55,<0.55.2", refuses: "1.22"}
  - {key: ">=0.55.2,<0.56.2", refuses: "1.23"}
  - {key: ">=0.56.2,<0.57", refuses: "1.24"}
  - {key: "==0.57.*", refuses: "1.25"}
  - {key: "==0.58.0", refuses: "1.26"}
  - {key: ">=0.58.1,<0.60", refuses: "2"}
  - {key: "==0.60.*", refuses: "2.1"}
  - {key: "==0.61.0", refuses: "2.2"}
  - {key: "==0.61.2", refuses: "2.3"}
  # 0.63.0b1 has neither the check nor a bound, so resolvers pick it for a NumPy that no release allows.
  - {key: ">=0.62,<0.64,!=0.63.0b1", refuses: "2.4"}
  - {key: ">=0.64,<0.67", refuses: "2.5"}
  - {key: ">=0.67,<=0.68.1", refuses: "2.6"}
