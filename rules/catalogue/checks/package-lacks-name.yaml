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
  declared_floor: "That is the oldest series which {asker_name} says it takes."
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
  unknown_asker: The program
  removed_in_title: "{asker} needs {what}, which was removed in {provider_name} {version}"
  new_in_title: "{asker} needs {what}, which is new in {provider_name} {version}"
  had_title: "{asker} needs {what}, which {provider_name} {version} has and the installed release lacks"
  removed: "{name} was removed in {provider_name} {version}"
  added: "{name} is new in {provider_name} {version}"
  had: "{provider_name} {version} has {name}"
  moved: "{name} is now in {home}: import it from there."
  moved_out: "{name} is now in {home}: import it from there, with the package {package} installed."
  split_off: >-
    {provider_name} is now several packages, mostly named after their modules. Install the one that its documentation
    names for {name}.
  upgrade_asker: Change or upgrade the code that asks for it.
  other_python: "{provider_name}{specifier} has it, but has no wheel for this Python."
  no_later_release: no later release of {asker_name} is known to work with it
  never: no release of {provider_name} from {oldest} to {newest} has it
  typo_or_other: It is a typo, or the code was written for a release of {provider_name} before {oldest} or after {newest}.
  typo_title: "{asker} asks for {what}, which no release of {provider_name} has had: it is a typo"
  meant: Did you mean '{meant}'?
  published_title: "{asker} did not find {what}, although {provider} as published has it"
  other_copy: >-
    Print the module's __file__ and __version__ in the failing program: a file of the same name or another copy may
    have been imported, or this build leaves it out.
  stops: these releases cannot run {statements}
  may_stop: "{statements} will fail, unless the Python or a package outside this list makes up for it"
  await_release: Do without {asker_name}, of which no later release is known to work here.
  pickle_title: A saved file needs {what}, which {provider} lacks
  load_with_writer: Load it with the release of {provider_name} that saved it, and save its contents in a plain format.
