id: libtpu-too-old-for-pallas
title: libtpu is too old for the Pallas of JAX {jax}
summary: libtpu is too old for the Pallas of this JAX
severity: error
needs_log: true
subjects: [jax, libtpu]
log:
  - Pallas TPU requires a libtpu version that's at most a month old
why: The two are released together, and an upgrade of jax alone leaves libtpu behind.
fix:
  - advice: Install jax[tpu] at your version of jax.
refs:
  - jax/_src/pallas/mosaic/lowering.py in the jax 0.6.2 wheel
examples:
  - {expect: confirmed, given: {}, log: "Pallas TPU requires a libtpu version that's at most a month old"}
  - {expect: quiet, given: {}}
