id: nearby-venv-not-active
title: There is a virtual environment, {python.nearby_venv}, but another Python was checked
summary: A virtual environment beside your code is not the one checked
severity: note
when:
  - python.nearby_venv
fix:
  - advice: To check that one, activate it or run tensordoctor --python {python.nearby_venv}
examples:
  - {expect: predicted, given: {python.nearby_venv: .venv}}
  - {expect: quiet, given: {python.nearby_venv: absent}}
