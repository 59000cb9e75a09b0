id: symbol-version-missing
builtin: true
title: A compiled module needs a newer system library
severity: error
why: It was built against a newer release of the library than this machine has.
wording:
  title: "{package} needs {need}, which {provider} lacks"
  older_release: Install an older release of {name}, or compile it here.
  newer_library: Install a newer {library}.
  newer_system: Use a newer system or container.
