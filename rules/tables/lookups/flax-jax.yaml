# The JAX from which importing flax fails.
source: the names that each release uses at import, against those of each JAX; most rows were confirmed by import
rows:
  - {key: ">=0.4.1,<=0.6.8", jax: "0.4.14"}
  - {key: ">=0.6.9,<=0.7.4", jax: "0.4.24"}
  - {key: "==0.7.5", jax: "0.4.25"}
  - {key: ">=0.8.0,<=0.8.2", jax: "0.4.31"}
