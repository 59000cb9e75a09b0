id: transformer-engine-is-empty
title: Only the empty wrapper of Transformer Engine is installed
severity: error
needs_log: true
subjects: [transformer-engine]
log:
  - Found empty `transformer-engine` meta package installed
why: Its code comes with the extra for a framework.
fix:
  - advice: Install transformer-engine[pytorch] or [jax], with --no-build-isolation.
refs:
  - transformer_engine/common/__init__.py in the transformer-engine 2.10.0 wheel
examples:
  - {expect: confirmed, given: {}, log: "Found empty `transformer-engine` meta package installed"}
  - {expect: quiet, given: {}}
