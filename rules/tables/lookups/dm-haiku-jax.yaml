# The JAX from which importing dm-haiku fails.
source: the names that each release uses at import, against those of each JAX; most rows were confirmed by import
rows:
  - {key: ">=0.0.7,<=0.0.10", jax: "0.4.24"}
  - {key: ">=0.0.11,<=0.0.12", jax: "0.4.36"}
  - {key: "==0.0.13", jax: "0.6.0"}
  - {key: "==0.0.14", jax: "0.8.0"}
  - {key: ">=0.0.15,<=0.0.16", jax: "0.11.0"}
