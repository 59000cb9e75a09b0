# Names by which the import simulation knows common idioms.
source: >-
  The library reference of Python 3.13, pytest 8's reference and setuptools 80's _distutils_hack; the folders are this
  project's own choice
rows:
  # Calls that only write a message, so they raise nothing and change no module.
  - {key: harmless-calls, words: [debug, info, warning, warn, warning_once, warning_advice, error, print]}
  # Calls that run text as code in the module that makes them.
  - {key: executing-calls, words: [exec, exec_, _exec, execfile, exec_code]}
  # In a package, any other `with` may swallow an exception.
  - {key: transparent-managers, words: [catch_warnings, open, errstate]}
  # In the user's own code, only these may.
  - key: swallowing-managers
    words: [suppress, raises, assertRaises, assertRaisesRegex, ExitStack, patch, object,
            LazyImport, lazy_imports, try_import]
  # In the user's own code: calls that skip a test, that ask what a package offers, and that change what "." means.
  - {key: skipping-calls, words: [importorskip, skip, skipif, skipIf, skipUnless, skipTest, xfail, expectedFailure]}
  - {key: inspecting-calls, words: [signature, getfullargspec, getargspec, getmembers, get_distribution, fields]}
  - {key: folder-changing-calls, words: [chdir]}
  # Packages that put their own copies of their dependencies on the import path.
  - {key: vendoring-packages, words: [setuptools]}
  # A row that is named after a .pth file lists the modules that its hook serves.
  - {key: distutils-precedence.pth, words: [distutils]}
  # A project's folders that are not read, and those whose files are not its program.
  - {key: skipped-folders, words: [__pycache__, node_modules, site-packages, dist-packages, build, dist]}
  - key: side-folders
    words: [test, tests, testing, doc, docs, example, examples, benchmark, benchmarks, demo, demos, tutorial, tutorials,
            notebooks, scripts, tools, contrib, third_party, vendor, setup.py, conftest.py, noxfile.py]
  # Standard modules of one system only, which a Python that was not started is known to lack on the other.
  - {key: windows-modules, words: [_msi, _overlapped, _winapi, _wmi, msilib, msvcrt, nt, winreg, winsound]}
  - {key: posix-modules, words: [_posixshmem, _posixsubprocess, fcntl, grp, posix, pwd, readline, resource, syslog, termios]}
