id: flax-behind-jax
title: flax {flax} cannot be imported with JAX {jax}
summary: flax is too old for this JAX
severity: error
subjects: [flax, jax]
lookup: {table: flax-jax, key: flax}
when:
  - jax >={row.jax}
log:
  - cannot import name 'linear_util' from 'jax'
  - cannot import name 'ShapedArray' from 'jax'
  - "'Config' object has no attribute 'define_bool_state'"
  - cannot import name 'maps' from 'jax.experimental'
why: It uses names that JAX has since removed, and does not cap its JAX.
fix:
  - install: flax >{flax}
    advice: That is, if it has a newer release.
  - install: ["jax <{row.jax}", "jaxlib <{row.jax}"]
reproduced: true
refs:
  - https://github.com/google/flax/tree/v0.7.4/flax
  - https://github.com/jax-ml/jax/blob/main/CHANGELOG.md
examples:
  - {expect: predicted, given: {flax: 0.7.4, jax: 0.4.24}}
  - {expect: quiet, given: {flax: 0.7.4, jax: 0.4.23}}
  - {expect: quiet, given: {flax: absent}}
  - {expect: undecided, given: {flax: 9.0.0, jax: 0.4.24}}
  - {expect: likely, given: {}, log: "cannot import name 'linear_util' from 'jax'"}
  - {expect: likely, given: {}, log: "cannot import name 'ShapedArray' from 'jax'"}
  - {expect: likely, given: {}, log: "'Config' object has no attribute 'define_bool_state'"}
  - {expect: likely, given: {}, log: "cannot import name 'maps' from 'jax.experimental'"}
