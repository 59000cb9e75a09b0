id: undefined-symbol
builtin: true
title: A compiled module was built against another release of a library
severity: error
why: Compiled code fits only the release, and the build, that it was compiled against.
wording:
  title: "{asker} needs {what}, which was not found"
  other_build_title: "{asker} was built for another {provider_name}: it needs {what}"
  unknown_asker: A compiled module
  find_other_copy: Look for another copy of its libraries, on LD_LIBRARY_PATH or from conda, that loads first.
  matching_build: Install a build of {built} made for {target}, or compile it here.
  put_first: Make the {provider_name} that it was built for the first on the library path.
  put_first_on_windows: Put the folder with the DLLs of the {provider_name} that it was built for first on PATH.
  other_build_dll_title: "{asker} was built for another {provider_name}: Windows cannot load {what}"
  find_other_copy_on_macos: >-
    Look for another copy of its libraries, from Homebrew, from conda or on DYLD_LIBRARY_PATH, that loads first.
  newer_macos_title: "{asker} needs {what}, which this macOS does not have"
  update_macos: Update macOS, or install an older release, built for this one.
