id: graphviz-missing
title: Graphviz's programs are not installed, or not on PATH
severity: error
needs_log: true
subjects: [graphviz]
log:
  - make sure the Graphviz executables are on your system
why: pip installs only the Python wrapper.
fix:
  - advice: Install graphviz with the system's package manager or from conda-forge.
refs:
  - graphviz/backend/execute.py in the graphviz 0.21 wheel
examples:
  - {expect: confirmed, given: {}, log: "make sure the Graphviz executables are on your system"}
  - {expect: quiet, given: {}}
