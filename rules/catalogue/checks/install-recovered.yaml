id: install-recovered
builtin: true
title: An install failed, and then succeeded
severity: note
harmless: true
why: The installer tried another release or another way, or a later command did.
wording:
  title: a failure to install {name}, which was installed afterwards
