id: package-lacks-name
builtin: true
title: One package asks another for something that it lacks
severity: error
why: Packages add and remove names from release to release, and seldom declare all the versions that they need.
wording:
  title: "{asker} needs {what}, which {provider} lacks"
  removed_title: "{asker} needs {what}, which {provider} no longer has"
  too_new_title: "{asker} needs {what}, which {provider} does not have yet"
  unknown_asker_title: Something asks for {what}, which {provider} lacks
  find_asker: The whole traceback shows who asks. Use releases of that and of {provider_name} from the same time.
  upgrade_or_other_python: Upgrade {asker_name}, or use a Python that this release of it supports.
  upgrade: Upgrade {asker_name}.
  same_time: >-
    Use releases of {asker_name} and {provider_name} from the same time: upgrade the older, or if it has no newer
    release, hold the other back.
  standard_title: "{asker} needs {what}, which this Python lacks"
  standard_removed_title: "{asker} needs {what}, which was removed in Python {python}"
  standard_new_title: "{asker} needs {what}, which is new in Python {python}"
  standard_why: The standard library differs between versions and builds of Python.
  other_systems: It is a part of Python for other systems, or was left out of this build of Python.
  port_code: Port the code that imports it.
  older_python: Use a Python older than {python}.
  newer_python: Use Python {python} or newer.
  older_release: Install an older release of {asker_name}.
