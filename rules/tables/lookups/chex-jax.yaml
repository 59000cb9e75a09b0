# The JAX from which importing chex fails.
source: the names that each release uses at import, against those of each JAX; most rows were confirmed by import
rows:
  - {key: ">=0.1.0,<=0.1.6", jax: "0.4.14"}
  - {key: ">=0.1.7,<=0.1.82", jax: "0.4.24"}
  - {key: "==0.1.83", jax: "0.4.29"}
