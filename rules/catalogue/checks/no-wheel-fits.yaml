id: no-wheel-fits
builtin: true
title: An install failed because a release has no wheel for this Python or system
severity: error
why: A compiled package has a wheel for each Python and system that it supports, and this one has no source to build instead.
wording:
  title: "{release} has no wheel for this Python and system"
  python_title: "{release} has no wheel for {python}"
  pythons_title: "{release} has no wheel for {python}, only for {pythons}"
  system_title: "{release} has no wheel for {system}"
  too_old_title: "{release} needs {part} {wanted} or newer, but this system has {running}"
  systems: it has wheels for {systems}
  use_python: Make the environment with a Python for which it has a wheel.
  newer_linux: Use a container, or a newer Linux, with glibc {wanted} or newer. glibc cannot be upgraded on its own.
  newer_system: Update to {part} {wanted} or newer.
  unpin: Leave the version of {name} open, so that the installer can look for a release with a wheel.
  lock_other_release: >-
    Lock a release of {name} that has a wheel here. uv looks for one if this system is listed under
    tool.uv.required-environments.
  other_system: If no release has one, use a system that it supports, or leave it out here with a marker such as sys_platform.
  file_title: The wheel file of {release} is for Python {python} on {system}
  stable_file_title: The wheel file of {release} is for Python {python} or newer on {system}
  system_file_title: The wheel file of {release} is for {system}
  other_file: Take the file for this Python and system, or make an environment that fits this one.
