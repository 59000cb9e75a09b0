id: package-at-odds-with-itself
builtin: true
title: A package misses a part of itself
severity: error
why: Its files come from two releases, or some are missing. In a notebook, upgrading a package that is already imported does the same until the kernel restarts.
wording:
  title: "{asker} misses {what}, a part of itself"
