id: pip-not-installed
title: This Python has no pip
severity: error
needs_log: true
subjects: [pip, python]
log:
  - regex: '(?i)python[\d.]*(\.exe)?: No module named pip$'
symptom: "python: No module named pip"
why: uv makes environments without pip, and an upgrade of pip that was cut short leaves none.
fix:
  - advice: Run `python -m ensurepip --upgrade` with that Python. In an environment that uv made, use `uv pip` instead.
refs:
  - https://github.com/AUTOMATIC1111/stable-diffusion-webui/issues/14897
  - by experiment, with venv --without-pip on Python 3.11
examples:
  - {expect: confirmed, given: {}, log: "/srv/env/bin/python: No module named pip"}
  - {expect: quiet, given: {}, log: "/srv/env/bin/python: No module named pipx"}
