id: unmet-requirement
builtin: true
traits: [requirements, names-a-range]
title: A package needs another that is missing or has the wrong version
severity: warning
why: Installing one package can replace or remove what another needs, and installers only warn about it.
wording:
  overridden: the project overrides the version of {package}
  title: "{need}, but {package} is {installed}"
  missing_title: "{requirer} needs {packages}, which is not installed"
  several_missing_title: "{requirer} needs {packages}, which are not installed"
  # For any finding's first fix.
  not_on_offer: No such release was out for this Python when these rules were written.
  brings_fault: "Typed as it is, this brings another fault: {fault}."
  refuses: "no known release of {requirer} takes {package}"
