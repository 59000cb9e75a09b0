id: equinox-behind-jax
title: equinox {equinox} cannot be imported with JAX {jax}
summary: equinox is too old for this JAX
severity: error
subjects: [equinox, jax]
lookup: {table: equinox-jax, key: equinox}
when:
  - jax >={row.jax}
log:
  - jax.core.Primitive was removed in JAX
  - "AttributeError: jax.interpreters.batching.NotMapped is deprecated"
  - module 'jax.interpreters.batching' has no attribute 'NotMapped'
why: It uses names that JAX has since removed, and does not cap its JAX.
fix:
  - install: equinox >{equinox}
    advice: That is, if it has a newer release.
  - install: ["jax <{row.jax}", "jaxlib <{row.jax}"]
reproduced: true
refs:
  - https://github.com/patrick-kidger/equinox/tree/v0.11.10/equinox
  - https://github.com/jax-ml/jax/blob/main/CHANGELOG.md
examples:
  - {expect: predicted, given: {equinox: 0.11.10, jax: 0.6.0}}
  - {expect: quiet, given: {equinox: 0.11.10, jax: 0.5.3}}
  - {expect: quiet, given: {equinox: absent}}
  - {expect: undecided, given: {equinox: 9.0.0, jax: 0.6.0}}
  - {expect: likely, given: {}, log: "jax.core.Primitive was removed in JAX"}
  - {expect: likely, given: {}, log: "AttributeError: jax.interpreters.batching.NotMapped is deprecated"}
  - {expect: likely, given: {}, log: "module 'jax.interpreters.batching' has no attribute 'NotMapped'"}
