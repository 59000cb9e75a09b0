id: unreadable-pth-file
builtin: true
title: A .pth file stops Python from starting
severity: error
why: Python reads every .pth file in its site folders at start-up.
wording:
  title: "{path} cannot be used: {reason}"
  save_again: Save it as UTF-8, or delete it.
