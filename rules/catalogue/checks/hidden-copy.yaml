id: hidden-copy
builtin: true
traits: [second-copy, harmless-alone]
title: One copy of a package hides another
severity: note
why: Python imports the first copy on its path, whichever one you last installed.
wording:
  title: "{used} in {folder} hides {hidden}"
  user_site_title: "{used} in your user site hides {hidden}"
  uncover: That removes the copy in {folder} and uncovers the other.
  ignore_user_site: Set PYTHONNOUSERSITE=1, so that this environment ignores {folder}
