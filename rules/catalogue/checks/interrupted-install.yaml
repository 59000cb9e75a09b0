id: interrupted-install
builtin: true
title: An interrupted install left a renamed folder behind
severity: note
why: It is not imported, but installers warn about it and some count it as installed.
wording:
  title: "{path} is left over: {reason}"
