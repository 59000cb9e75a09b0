id: contradictory-requirements
builtin: true
title: The requirements for a package contradict each other
severity: error
why: An installer must meet all the requirements for a package at once, so it stops without installing anything.
wording:
  title: No version of {package} meets {range}
  fix: Remove or loosen one of the requirements for {package}.
