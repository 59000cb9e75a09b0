id: dm-haiku-behind-jax
title: dm-haiku {dm-haiku} cannot be imported with JAX {jax}
summary: dm-haiku is too old for this JAX
severity: error
subjects: [dm-haiku, jax]
lookup: {table: dm-haiku-jax, key: dm-haiku}
when:
  - jax >={row.jax}
log:
  - module 'jax' has no attribute 'linear_util'
  - jax.interpreters.xla.xe was removed in JAX
  - jax.core.JaxprEqn was removed in JAX
  - regex: 'AttributeError: jax\.core\.DropVar +was deprecated'
why: It uses names that JAX has since removed, and does not cap its JAX.
fix:
  - install: dm-haiku >{dm-haiku}
    advice: That is, if it has a newer release.
  - install: ["jax <{row.jax}", "jaxlib <{row.jax}"]
reproduced: true
refs:
  - https://github.com/google-deepmind/dm-haiku/tree/v0.0.13/haiku
  - https://github.com/jax-ml/jax/blob/main/CHANGELOG.md
examples:
  - {expect: predicted, given: {dm-haiku: 0.0.13, jax: 0.6.0}}
  - {expect: quiet, given: {dm-haiku: 0.0.13, jax: 0.5.3}}
  - {expect: quiet, given: {dm-haiku: absent}}
  - {expect: undecided, given: {dm-haiku: 9.0.0, jax: 0.6.0}}
  - {expect: likely, given: {}, log: "module 'jax' has no attribute 'linear_util'"}
  - {expect: likely, given: {}, log: "jax.interpreters.xla.xe was removed in JAX"}
  - {expect: likely, given: {}, log: "jax.core.JaxprEqn was removed in JAX"}
  - {expect: likely, given: {}, log: "AttributeError: jax.core.DropVar was deprecated in JAX v0.10.0"}
