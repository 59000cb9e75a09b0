id: build-lacks-file
builtin: true
title: An install failed because a build lacks a header, library or program of the system
severity: error
why: Python's installers do not install these. A library's headers are often in a package of their own.
wording:
  title: "{release} cannot be built without {file}"
  unknown_library: the library or tool that has it
  install: Install {library}, with its development files, by the system's package manager or conda.
  install_on_debian: "Install {library}: on Debian and Ubuntu, the package {debian}."
