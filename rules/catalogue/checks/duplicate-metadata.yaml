id: duplicate-metadata
builtin: true
traits: [second-copy, stale-record]
title: A package is recorded twice in one folder
severity: warning
why: One install went over another. Installers may believe either record, and files of both versions may be mixed.
wording:
  title: "{package} is recorded twice, as {used} and {stale}"
  settled_title: "{package} is recorded twice, as {used} and {stale}; the files on disk are {used}"
  delete_record: First delete {stale_record}
  delete_both: First delete {stale_record} and {used_record}
