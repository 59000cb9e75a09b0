id: rival-distributions
builtin: true
traits: [wrong-files]
title: Two distributions install the same files
severity: warning
why: The one installed last wins, and removing either breaks the other.
wording:
  title: "{packages} overwrite each other's files in '{module}'"
