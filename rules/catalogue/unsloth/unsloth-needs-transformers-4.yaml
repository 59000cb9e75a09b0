id: unsloth-needs-transformers-4
title: unsloth {unsloth} does not import with transformers {transformers}
summary: This unsloth does not import with transformers 5
severity: error
subjects: [unsloth, transformers]
when:
  - unsloth >=2024.8,<2025.10.2
  - transformers >=5
log:
  - name 'PreTrainedConfig' is not defined
why: It rewrites the source of transformers as text, and transformers 5 renamed the base class of configurations.
fix:
  - install: transformers <5
  - install: [unsloth >=2026.3, unsloth-zoo >=2026.3]
refs:
  - https://github.com/unslothai/unsloth/issues/3415
  - unsloth/models/_utils.py in the unsloth wheels from 2024.8 to 2025.10.2
examples:
  - {expect: predicted, given: {unsloth: 2025.10.1, transformers: 5.0.0}}
  - {expect: likely, given: {}, log: "name 'PreTrainedConfig' is not defined"}
  - {expect: quiet, given: {unsloth: 2025.10.2, transformers: 5.0.0}}
  - {expect: quiet, given: {unsloth: 2025.10.1, transformers: 4.57.6}}
