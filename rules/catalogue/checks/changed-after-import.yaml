id: changed-after-import
builtin: true
traits: [comes-first]
title: A package changed on disk after it was imported
severity: warning
why: Python keeps the modules that it has imported, and takes any further ones from the new files, so two releases get mixed.
wording:
  title: "{name} changed on disk after it was imported"
  versions_title: "{name} {loaded} is still in memory, but {installed} has since been installed"
  restart: Restart the kernel, or the program. Nothing needs to be installed.
