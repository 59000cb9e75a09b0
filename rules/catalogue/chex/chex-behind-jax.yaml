id: chex-behind-jax
title: chex {chex} cannot be imported with JAX {jax}
summary: chex is too old for this JAX
severity: error
subjects: [chex, jax]
lookup: {table: chex-jax, key: chex}
when:
  - jax >={row.jax}
log:
  - module 'jax.random' has no attribute 'KeyArray'
  - module 'jax.interpreters.pxla' has no attribute 'ShardedDeviceArray'
  - "AttributeError: jax.core.Shape is deprecated"
why: It uses names that JAX has since removed, and does not cap its JAX.
fix:
  - install: chex >{chex}
    advice: That is, if it has a newer release.
  - install: ["jax <{row.jax}", "jaxlib <{row.jax}"]
reproduced: true
refs:
  - https://github.com/google-deepmind/chex/blob/v0.1.82/chex/_src/pytypes.py
  - https://github.com/jax-ml/jax/blob/main/CHANGELOG.md
examples:
  - {expect: predicted, given: {chex: 0.1.7, jax: 0.4.24}}
  - {expect: quiet, given: {chex: 0.1.7, jax: 0.4.23}}
  - {expect: quiet, given: {chex: absent}}
  - {expect: undecided, given: {chex: 9.0.0, jax: 0.4.24}}
  - {expect: likely, given: {}, log: "module 'jax.random' has no attribute 'KeyArray'"}
  - {expect: likely, given: {}, log: "module 'jax.interpreters.pxla' has no attribute 'ShardedDeviceArray'"}
  - {expect: likely, given: {}, log: "AttributeError: jax.core.Shape is deprecated"}
