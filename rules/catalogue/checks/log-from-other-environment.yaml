id: log-from-other-environment
builtin: true
traits: [comes-first]
title: The log is from another environment than the one checked
severity: warning
why: The other findings are about the environment that was checked, whose packages may differ from those that failed.
wording:
  title: The log is from {other}, not from the environment that was checked
  frames: its frames are in {other}
  checked: "{checked} was checked"
  name_it: Check that one, with --python {python}
