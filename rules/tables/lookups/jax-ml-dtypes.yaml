# The oldest ml-dtypes with which each JAX imports.
source: jax/_src/dtypes.py of each release
rows:
  - {key: ">=0.4.14,<=0.4.28", dtypes: "0.2"}
  - {key: "==0.4.29", dtypes: "0.4"}
  - {key: ">=0.4.30,<=0.5.3", dtypes: "0.2"}
  - {key: ">=0.6.0,<=0.12.1", dtypes: "0.5"}
  - {key: "==0.12.2", dtypes: "0.7"}
