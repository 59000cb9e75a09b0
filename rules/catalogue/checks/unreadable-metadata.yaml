id: unreadable-metadata
builtin: true
title: A package's installation record cannot be read
severity: warning
why: Installers cannot tell what this package needs, and its requirements were not checked.
wording:
  title: "{path} cannot be used: {reason}"
  ask_owner: Have its owner make it readable.
  delete_record: First delete {record}
  delete_folders: Delete the .dist-info or .egg-info folder, and any folder beside it that starts with ~.
