id: missing-library
builtin: true
title: A compiled module needs a shared library that was not found
severity: error
why: A wheel does not bring every library that it is linked with.
wording:
  install_library: Install the system or conda package that has this library, or add its folder to the library path.
