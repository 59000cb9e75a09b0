# The JAX from which importing numpyro fails.
source: the names that each release uses at import, against those of each JAX; most rows were confirmed by import
rows:
  - {key: ">=0.10.0,<=0.13.0", jax: "0.4.24"}
  - {key: ">=0.13.1,<=0.18.0", jax: "0.7.0"}
  - {key: ">=0.19.0,<=0.20.1", jax: "0.10.0"}
