id: matplotlib-has-no-display
title: The code asks matplotlib for a window, but there is no display
severity: warning
needs_log: true
subjects: [matplotlib]
log:
  - interactive framework, as 'headless' is currently running
why: Servers, containers and SSH sessions have none.
fix:
  - advice: Remove the call of matplotlib.use(), or pass it "Agg", and save the figures to files.
refs:
  - by experiment, with matplotlib 3.9.2
examples:
  - {expect: confirmed, given: {}, log: "interactive framework, as 'headless' is currently running"}
  - {expect: quiet, given: {}}
