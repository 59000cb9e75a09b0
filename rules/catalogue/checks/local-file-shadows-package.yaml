id: local-file-shadows-package
builtin: true
traits: [wrong-files]
title: A file of yours is imported in place of a package
severity: error
why: Python looks in the script's folder and on PYTHONPATH before it looks at installed packages.
wording:
  title: "{path} is imported in place of {package}"
  standard_title: "{path} is imported in place of Python's own {module} module"
  symptom: "AttributeError: module '{module}' has no attribute ..."
  leave_checkout: To use the installed package, start Python from another folder.
  rename: Rename {path}, and the imports that mean it.
