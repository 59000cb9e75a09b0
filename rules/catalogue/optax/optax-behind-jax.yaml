id: optax-behind-jax
title: optax {optax} cannot be imported with JAX {jax}
summary: optax is too old for this JAX
severity: error
subjects: [optax, jax]
lookup: {table: optax-jax, key: optax}
when:
  - jax >={row.jax}
log:
  - module 'jax.numpy' has no attribute 'DeviceArray'
why: It uses names that JAX has since removed, and does not cap its JAX.
fix:
  - install: optax >{optax}
    advice: That is, if it has a newer release.
  - install: ["jax <{row.jax}", "jaxlib <{row.jax}"]
refs:
  - https://github.com/google-deepmind/optax/tree/v0.1.4/optax
  - https://github.com/jax-ml/jax/blob/main/CHANGELOG.md
examples:
  - {expect: predicted, given: {optax: 0.1.4, jax: 0.4.14}}
  - {expect: quiet, given: {optax: 0.1.4, jax: 0.4.13}}
  - {expect: quiet, given: {optax: absent}}
  - {expect: undecided, given: {optax: 9.0.0, jax: 0.4.14}}
  - {expect: likely, given: {}, log: "module 'jax.numpy' has no attribute 'DeviceArray'"}
  - {expect: predicted, given: {optax: 0.0.9, jax: 0.4.14}}
