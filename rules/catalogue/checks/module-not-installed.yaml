id: module-not-installed
builtin: true
title: A module that the program imports is not installed
severity: error
why: Installers leave out optional and undeclared dependencies.
wording:
  title: "{asker} needs {what}, which is not installed"
  installed_title: "{asker} did not find {what}, although {provider} is installed"
  installed_why: Each Python has its own packages.
  unknown_asker: The program
  ask_documentation: Install the package that provides it; the documentation of {asker_name} names it.
  ask_project: Install the package that provides it; the project's requirements should name it.
  compare_pythons: "Another Python may have run it: compare sys.executable there with the one that you installed into."
  ran_in: "{python} ran it; the module is in {others}"
  checked_in: "{python} was checked; the module is in {others}"
  use_another: Run it where it is installed.
  other_python: "{python} has {package}."
  other_kernel: The Jupyter kernel "{kernels}" ({python}) has {package}.
  try_again: If it was installed after that, run it again. If it is still not found, restart the kernel or the program.
