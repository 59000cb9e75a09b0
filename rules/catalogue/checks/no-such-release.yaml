id: no-such-release
builtin: true
title: An install failed because no release on offer meets a requirement
severity: error
why: An installer sees only the releases on its own indexes that fit this Python and system.
wording:
  title: "{requirement} is not on offer for this Python and system"
  none_title: No release of {name} is on offer for this Python and system
  only_older_title: "{requirement} is not on offer: for this Python and system the releases end at {older}"
  only_newer_title: "{requirement} is not on offer: for this Python and system the releases start at {newer}"
  gap_title: The index has no {release}
  yanked_title: "{release} was withdrawn from the index"
  first_index_title: uv looked for {requirement} only on the first index that has {name}
  agreed_title: pip found no release of {name} for this Python and system that meets every requirement on it
  whole_list: The requirements shown do not exclude each other. If pip listed more, or a constraint applies, look there.
  metadata_title: pip 24.1 and later refuse the invalid metadata of {release}
  discarded_title: "{release} is on the index, but the installer discarded it"
  then_repeat: Then repeat the command that failed.
  read_warnings: A warning before the error says why. For invalid metadata use pip<24.1; otherwise ask for another release.
  import_name_title: "{name} is a name to import; the package to install is {package}"
  standard_title: "{name} is a part of Python, and not a package to install"
  channels_title: conda's channels have no {requirement} for this system
  export_title: conda's channels have no {requirement} for this system, nor {count} more of the packages asked for
  machine_title: "{asker} needs a machine with {part}"
  asked_by: "{asker} asks for it"
  change_pin: Change {requirement} to {name}=={version} in the requirements.
  loosen: Leave the version of {name} open in the requirements.
  other_asker: Ask for another release of {asker_name}, since this one needs {requirement}.
  own_index: A version with a plus sign is only on its project's own index. Add that with --extra-index-url.
  index_strategy: If you trust all your indexes alike, add --index-strategy unsafe-best-match.
  use_package_name: Change {name} to {package} in the requirements.
  leave_out: Delete it from the requirements. If it cannot be imported, install it with the system's package manager.
  older_python: To keep that release, use a Python that is about as old as it is.
  newer_python: >-
    To get that release, use a newer Python. If this one is recent, the release may have dropped this system, or the
    index may be behind.
  check_python: Use a 64-bit Python, on a system, for which {name} lists a wheel. New Pythons wait months for them.
  check_name: Check the spelling, and that the index is the right one. Some packages are only on conda or in a repository.
  add_channel: Add the channel that has it, such as conda-forge, or leave its version open.
  export_again: >-
    A file that was exported on another system holds that system's builds. Delete what follows each version and the
    system's own libraries, or export it again with --from-history.
  override_cuda: Install the NVIDIA driver, or on a machine without a GPU set CONDA_OVERRIDE_CUDA to a CUDA version.
  other_asker_or_machine: Ask for another release of {asker_name}, or use a container with such a system.
