id: outlines-needs-pyairports
title: outlines {outlines} imports pyairports, whose present release is empty
severity: error
needs_log: true
subjects: [outlines, pyairports]
when:
  - outlines <0.1
log:
  - No module named 'pyairports'
why: The release that installs today has no module. outlines does without it from 0.1.
fix:
  - install: outlines >=0.1
    advice: If vLLM pins outlines, upgrade vLLM.
refs:
  - outlines/types/airports.py in the outlines 0.0.46 and 0.1.0 wheels
  - by experiment, with pyairports
examples:
  - {expect: confirmed, given: {outlines: 0.0.46}, log: "No module named 'pyairports'"}
  - {expect: quiet, given: {outlines: 0.1.0}, log: "No module named 'pyairports'"}
