id: unmet-requirement
builtin: true
traits: [requirements, names-a-range]
title: A package needs another that is missing or has the wrong version
severity: warning
why: Installing one package can replace or remove what another needs, and installers only warn about it.
wording:
  title: "{need}, but {package} is {installed}"
  missing_title: "{requirer} needs {packages}, which is not installed"
  several_missing_title: "{requirer} needs {packages}, which are not installed"
