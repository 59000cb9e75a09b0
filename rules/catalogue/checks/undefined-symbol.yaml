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
