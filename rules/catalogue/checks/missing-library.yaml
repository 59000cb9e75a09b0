id: missing-library
builtin: true
title: A compiled module needs a shared library that was not found
severity: error
why: A wheel does not bring every library that it is linked with.
wording:
  install_library: Install the system or conda package that has this library, or add its folder to the library path.
  install_provider: Install the release of {provider_name} that has this library, and add its folder to {variable}.
  install_on_macos: Install the Homebrew or conda package that has this library, for the same processor as Python.
  install_formula: Run brew install {formula}, with a Homebrew for the same processor as Python.
  windows_title: "{asker} needs {what}, which Windows cannot load"
  install_runtime: Install the latest x64 Microsoft Visual C++ Redistributable.
  add_dll_folder: >-
    If it needs another program's DLLs, pass their folder to os.add_dll_directory() before the import. From Python 3.8,
    PATH is not searched for them.
  import_first: Import it before all other packages, since one of them may load an older DLL of the same name.
  architecture_title: "{asker} needs {what}, which is for another architecture than this Python, or is damaged"
  architecture_why: One process cannot mix 32-bit and 64-bit code, nor x86 and Arm.
  fresh_environment: >-
    Make a fresh virtual environment with a Python for this machine's own architecture, and install the packages again
    with --no-cache-dir.
