id: changed-files
builtin: true
title: Files of a package are missing or changed
severity: note
why: They differ from what its installer recorded. That may be on purpose.
wording:
  title: "{package} has {count} missing or changed, such as {file}"
