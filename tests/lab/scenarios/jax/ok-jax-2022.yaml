python: "3.10"
install: [jax, jaxlib, flax, optax]
as_of: 2022-12-31
trigger: |
  import flax.linen, optax
  import jax.numpy as jnp
  print(jnp.ones(2) + 1)
