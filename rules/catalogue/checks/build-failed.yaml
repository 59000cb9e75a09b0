id: build-failed
builtin: true
title: An install failed because a package could not be built from source
severity: error
why: An installer builds a release that has no wheel for this Python and system. Old releases seldom build on a newer Python.
wording:
  title: "{release} could not be built from source"
  no_wheel_title: "{release} has no wheel for this Python and system, and building it failed"
  with_cause: "{release} cannot be built: {cause}"
  unnamed: a package
  take_wheel: This takes a release that needs no build, if there is one. Loosen any pin of {name} to allow it.
  upgrade_asker: Upgrade {asker}, which asks for {requirement}, so that a release with a wheel is allowed.
  match_torch: >-
    It is compiled against the installed torch. Take a wheel that its project built for this torch and CUDA, or a release
    that is about as old as this torch.
  older_python: Use a Python that is about as old as that release.
  read_first_error: >-
    Follow its own instructions for building, with the Python that they name. The first error in the build's output
    says what stopped it.
