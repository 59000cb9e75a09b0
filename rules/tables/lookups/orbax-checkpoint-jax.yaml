# The JAX from which importing orbax-checkpoint fails.
source: the names that each release uses at import, against those of each JAX; most rows were confirmed by import
rows:
  - {key: ">=0.6.0,<=0.6.4", jax: "0.7.0"}
  - {key: ">=0.9.0,<=0.9.1", jax: "0.6.0"}
  - {key: ">=0.10.0,<=0.11.16", jax: "0.7.0"}
