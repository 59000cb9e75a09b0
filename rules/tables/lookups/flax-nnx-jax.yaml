# The JAX from which importing The nnx module of flax fails.
source: the names that each release uses at import, against those of each JAX; most rows were confirmed by import
rows:
  - {key: ">=0.8.4,<=0.9.0", jax: "0.4.36"}
  - {key: ">=0.10.4,<=0.12.0", jax: "0.12.2"}
  - {key: ">=0.12.1,<=0.12.6", jax: "0.11.0"}
  - {key: ">=0.12.7,<=0.12.8", jax: "0.11.1"}
  - {key: "==0.12.9", jax: "0.11.2"}
  - {key: ">=0.12.10,<=0.12.12", jax: "0.12.2"}
