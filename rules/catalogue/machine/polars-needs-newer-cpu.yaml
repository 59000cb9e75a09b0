id: polars-needs-newer-cpu
title: Polars needs instructions that this processor lacks
severity: error
needs_log: true
subjects: [polars, cpu]
log:
  - "RuntimeWarning: Missing required CPU features"
why: Its default wheel crashes on old processors, in some virtual machines, and in an Intel Python on Apple silicon.
fix:
  - advice: >-
      Install polars[rtcompat], or for older releases polars-lts-cpu in place of polars. On Apple silicon, use an arm64
      Python.
refs:
  - polars/_cpu_check.py in the polars 1.30.0 and 2.2.0 wheels
examples:
  - {expect: confirmed, given: {}, log: "RuntimeWarning: Missing required CPU features"}
  - {expect: quiet, given: {}}
