id: install-conflict
builtin: true
title: An install failed because two requirements exclude each other
severity: error
why: An environment holds one version of each package, so the installer changed nothing.
wording:
  title: "{other_asker} needs {other_requirement}, but {asker} needs {requirement}"
  requested_title: "{other_asker} needs {other_requirement}, but {requirement} was asked for"
  both_requested_title: Both {requirement} and {other_requirement} were asked for
  together_title: "{other_requirement} and {requirement} cannot be installed together"
  unpin_either: Leave the version of one of them open, so that the installer can look for a pair that agrees.
  keep_one: Keep one of them. The other may be in a constraints file, or in a file that -r includes.
  change_pin: Change {requirement} to {other_requirement} in the requirements, or delete it there.
  pin_asker: To keep {kept}, ask for {moved}=={version}, the newest known release that takes it.
  unpin_asker: To keep {kept}, leave the version of {moved} open, and of whatever brings it in.
  separate: If you need both as they are, give each its own environment.
