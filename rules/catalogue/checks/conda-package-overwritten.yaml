id: conda-package-overwritten
builtin: true
title: pip has replaced a package that conda installed
severity: note
why: >-
  conda still counts on its own version when it chooses other packages, and its next change of this one mixes the files
  of both.
wording:
  title: "{installer} has put {package} in the place of conda's {version}"
  choose_one: >-
    To go back to conda's, uninstall {name} with {installer}, and have conda install it with --force-reinstall
