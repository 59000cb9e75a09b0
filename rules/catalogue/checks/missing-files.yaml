id: missing-files
builtin: true
traits: [wrong-files, outranks-rules]
title: A key file of a package is gone
severity: error
why: It was deleted, most often by uninstalling another package that had a file of the same path.
wording:
  title: "{package} has lost {file}"
  conda_title: "{package} needs {need}, which the conda package {owner} has lost"
