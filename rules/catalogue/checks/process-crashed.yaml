id: process-crashed
builtin: true
title: The program crashed in compiled code
severity: note
why: A crash alone does not say whether the environment or a bug is to blame.
wording:
  package_title: "{title}, in {package}"
  show_frames: Run it again with PYTHONFAULTHANDLER=1, which shows the package that crashes.
