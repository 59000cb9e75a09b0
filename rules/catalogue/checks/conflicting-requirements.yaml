id: conflicting-requirements
builtin: true
traits: [requirements]
title: Two packages need versions of a third that exclude each other
severity: warning
why: Whichever version is installed, one of the two gets a release that it does not support.
wording:
  title: "{need}, but {other_need}; {installed} is installed"
  let_installer_choose: >-
    No {package} suits both, so the installer will change the version of one. If you need both as they are, give each
    its own environment.
