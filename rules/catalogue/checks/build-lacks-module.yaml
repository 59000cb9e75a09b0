id: build-lacks-module
builtin: true
title: An install failed because a package's build could not import what it needs
severity: error
why: >-
  A build runs before anything else in the same command is installed, and as a rule in an isolated environment that holds
  only what the package declares.
wording:
  title: "{release} imports {module} while it is built, and the build has none"
  hidden_title: "{release} imports {module} while it is built, and the isolated build cannot see the installed {needed}"
  then_the_rest: Then install the rest as before.
  then_repeat: Then repeat the command that failed, with --no-build-isolation.
  install_unknown: Install the package that provides {module}, and then repeat the command with --no-build-isolation.
  in_uv_project: >-
    List {name} under tool.uv.no-build-isolation-package, and have {needed} installed before it. Or name that for it
    under tool.uv.extra-build-dependencies.
  in_poetry: With {needed} in the project's environment, install {name} there by 'poetry run pip install --no-build-isolation'.
  prebuilt: Install a wheel of {name} that is already built, if its project offers one.
