id: numpyro-behind-jax
title: numpyro {numpyro} cannot be imported with JAX {jax}
summary: numpyro is too old for this JAX
severity: error
subjects: [numpyro, jax]
lookup: {table: numpyro-jax, key: numpyro}
when:
  - jax >={row.jax}
log:
  - cannot import name 'pjit_p' from 'jax.experimental.pjit'
  - cannot import name 'xla_pmap_p' from 'jax.
  - No module named 'jax.linear_util'
why: It uses names that JAX has since removed, and does not cap its JAX.
fix:
  - install: numpyro >{numpyro}
    advice: That is, if it has a newer release.
  - install: ["jax <{row.jax}", "jaxlib <{row.jax}"]
reproduced: true
refs:
  - https://github.com/pyro-ppl/numpyro/tree/0.18.0/numpyro
  - https://github.com/jax-ml/jax/blob/main/CHANGELOG.md
examples:
  - {expect: predicted, given: {numpyro: 0.18.0, jax: 0.7.0}}
  - {expect: quiet, given: {numpyro: 0.18.0, jax: 0.6.2}}
  - {expect: quiet, given: {numpyro: absent}}
  - {expect: undecided, given: {numpyro: 9.0.0, jax: 0.7.0}}
  - {expect: likely, given: {}, log: "cannot import name 'pjit_p' from 'jax.experimental.pjit'"}
  - {expect: likely, given: {}, log: "cannot import name 'xla_pmap_p' from 'jax."}
  - {expect: likely, given: {}, log: "No module named 'jax.linear_util'"}
