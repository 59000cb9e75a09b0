id: unsloth-zoo-does-not-import
title: unsloth cannot import unsloth-zoo
severity: note
needs_log: true
subjects: [unsloth, unsloth-zoo]
log:
  - "Unsloth: Please install unsloth_zoo"
why: It says so whenever that import fails, also if the two are of different ages.
fix:
  - advice: Upgrade unsloth and unsloth-zoo in one command. If it still fails, "import unsloth_zoo" shows the cause.
refs:
  - unsloth/__init__.py in the unsloth 2025.9.9 wheel
examples:
  - {expect: confirmed, given: {}, log: "Unsloth: Please install unsloth_zoo"}
  - {expect: quiet, given: {}}
