id: release-needs-other-python
builtin: true
title: A package refuses to install on this version of Python
severity: error
why: Its metadata names the versions that it supports.
wording:
  title: "{release} needs Python {wanted}"
  running_title: "{release} needs Python {wanted}, but this is {running}"
  project_title: "{release} needs Python {wanted}, but the project allows {project}"
  unnamed: The project
  use_python: Make the environment with Python {wanted}.
  other_release: Ask for a release of {name} that supports this Python.
  narrow_project: Set the project's Python requirement in pyproject.toml to "{both}". It is solved for every Python that it allows.
