# The JAX from which importing optax fails.
source: the names that each release uses at import, against those of each JAX; most rows were confirmed by import
rows:
  - {key: ">=0.0.1,<=0.1.4", jax: "0.4.14"}
