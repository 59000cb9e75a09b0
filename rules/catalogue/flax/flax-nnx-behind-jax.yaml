id: flax-nnx-behind-jax
title: The nnx module of flax {flax} cannot be imported with JAX {jax}
summary: flax is too old for this JAX
severity: warning
subjects: [flax, jax]
lookup: {table: flax-nnx-jax, key: flax}
when:
  - jax >={row.jax}
log:
  - cannot import name '_registry' from 'jax._src.tree_util'
  - cannot import name 'MainTrace' from 'jax.core'
  - regex: 'AttributeError: jax\.core\.Effect +was deprecated'
  - module 'jax.experimental.hijax' has no attribute 'HiPrimitive'
why: It uses names that JAX has since removed, and does not cap its JAX.
fix:
  - install: flax >{flax}
    advice: That is, if it has a newer release.
  - install: ["jax <{row.jax}", "jaxlib <{row.jax}"]
reproduced: true
refs:
  - https://github.com/google/flax/tree/v0.9.0/flax/nnx
  - https://github.com/jax-ml/jax/blob/main/CHANGELOG.md
examples:
  - {expect: predicted, given: {flax: 0.9.0, jax: 0.4.36}}
  - {expect: quiet, given: {flax: 0.9.0, jax: 0.4.35}}
  - {expect: quiet, given: {flax: absent}}
  - {expect: undecided, given: {flax: 9.0.0, jax: 0.4.36}}
  - {expect: likely, given: {}, log: "cannot import name '_registry' from 'jax._src.tree_util'"}
  - {expect: likely, given: {}, log: "cannot import name 'MainTrace' from 'jax.core'"}
  - {expect: likely, given: {}, log: "AttributeError: jax.core.Effect was deprecated in JAX v0.10.0"}
  - {expect: likely, given: {}, log: "module 'jax.experimental.hijax' has no attribute 'HiPrimitive'"}
