id: damaged-binary
builtin: true
title: A compiled file is cut short, damaged, or for another machine
severity: error
why: A full disk or an interrupted copy leaves such files.
wording:
  title: "{package} cannot load {file}: {need}"
  reinstall_owner: Reinstall whatever put that file there, or delete it.
