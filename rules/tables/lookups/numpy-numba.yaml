# The first numba that accepts each NumPy, read from its wheels.
source: https://github.com/numba/numba/blob/main/numba/__init__.py
rows:
  - {key: "==1.21.*", numba: "0.55"}
  - {key: "==1.22.*", numba: "0.55.2"}
  - {key: "==1.23.*", numba: "0.56.2"}
  - {key: "==1.24.*", numba: "0.57"}
  - {key: "==1.25.*", numba: "0.58"}
  - {key: "==1.26.*", numba: "0.58.1"}
  - {key: "==2.0.*", numba: "0.60"}
  - {key: "==2.1.*", numba: "0.61"}
  - {key: "==2.2.*", numba: "0.61.2"}
  - {key: "==2.3.*", numba: "0.62"}
  - {key: "==2.4.*", numba: "0.64"}
  - {key: "==2.5.*", numba: "0.67"}
