id: missing-files
builtin: true
title: A key file of a package is gone
severity: error
why: It was deleted, most often by uninstalling another package that had a file of the same path.
