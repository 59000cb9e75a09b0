id: library-needs-executable-stack
builtin: true
title: A compiled module asks for an executable stack
severity: error
why: From 2.41, glibc does not make the stack executable for a library that is loaded later.
wording:
  title: "{package} asks for an executable stack, which this glibc refuses"
  upgrade: Upgrade {name}, or run patchelf --clear-execstack on the file.
