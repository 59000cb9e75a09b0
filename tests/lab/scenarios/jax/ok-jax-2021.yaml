python: "3.9"
install: [jax, jaxlib, flax, optax]
as_of: 2021-12-31
trigger: |
  import flax.linen, optax
  import jax.numpy as jnp
  print(jnp.ones(2) + 1)
