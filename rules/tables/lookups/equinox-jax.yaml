# The JAX from which importing equinox fails.
source: the names that each release uses at import, against those of each JAX; most rows were confirmed by import
rows:
  - {key: ">=0.10.0,<=0.11.10", jax: "0.6.0"}
  - {key: ">=0.11.11,<=0.13.0", jax: "0.10.0"}
