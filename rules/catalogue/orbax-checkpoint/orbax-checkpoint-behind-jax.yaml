id: orbax-checkpoint-behind-jax
title: orbax-checkpoint {orbax-checkpoint} cannot be imported with JAX {jax}
summary: orbax-checkpoint is too old for this JAX
severity: error
subjects: [orbax-checkpoint, jax]
lookup: {table: orbax-checkpoint-jax, key: orbax-checkpoint}
when:
  - jax >={row.jax}
log:
  - module 'jax.experimental.layout' has no attribute 'DeviceLocalLayout'
  - "AttributeError: jax.sharding.PositionalSharding was deprecated"
  - jax.lib.xla_extension.XlaRuntimeError has been removed
why: It uses names that JAX has since removed, and does not cap its JAX.
fix:
  - install: orbax-checkpoint >{orbax-checkpoint}
    advice: That is, if it has a newer release.
  - install: ["jax <{row.jax}", "jaxlib <{row.jax}"]
reproduced: true
refs:
  - https://github.com/google/orbax/tree/main/checkpoint
  - https://github.com/jax-ml/jax/blob/main/CHANGELOG.md
examples:
  - {expect: predicted, given: {orbax-checkpoint: 0.10.3, jax: 0.7.0}}
  - {expect: quiet, given: {orbax-checkpoint: 0.10.3, jax: 0.6.2}}
  - {expect: quiet, given: {orbax-checkpoint: absent}}
  - {expect: undecided, given: {orbax-checkpoint: 9.0.0, jax: 0.7.0}}
  - {expect: likely, given: {}, log: "module 'jax.experimental.layout' has no attribute 'DeviceLocalLayout'"}
  - {expect: likely, given: {}, log: "AttributeError: jax.sharding.PositionalSharding was deprecated"}
  - {expect: likely, given: {}, log: "jax.lib.xla_extension.XlaRuntimeError has been removed"}
