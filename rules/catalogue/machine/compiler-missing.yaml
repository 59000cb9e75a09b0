format: 2
id: compiler-missing
title: A C or C++ compiler is needed, and none was found
severity: error
needs_log: true
subjects: [compiler]
log:
  - regex: 'command ''\S*(gcc|g\+\+|cc|c\+\+|clang)'' failed: No such file|unable to execute ''\S*(gcc|g\+\+|cc|clang)'': No such file'
  - regex: 'No CMAKE_C(XX)?_COMPILER could be found|CMAKE_C(XX)?_COMPILER not set, after'
  - regex: 'error: \[Errno 2\] No such file or directory: ''(\S*[/-])?(gcc|g\+\+|cc|c\+\+|clang)(-\d+)?'''
  # Meson says the same of Fortran.
  - regex: 'ERROR: Unknown compiler\(s\)($|: \[.*''(cl|cc|c\+\+)'')'
  - "xcrun: error: invalid active developer path"
symptom: "error: command 'gcc' failed: No such file or directory"
why: pip builds from source when no wheel fits this Python, and slim images have no compiler.
fix:
  - advice: Install one with the system's package manager; on Debian and Ubuntu, build-essential.
    when: [os.family is linux]
  - advice: Run `xcode-select --install`, on macOS.
    when: [os.family is macos]
  - advice: Install the Visual Studio Build Tools, on Windows.
    when: [os.family is windows]
  - advice: If pip was building a package, use a Python version for which that release has a wheel.
refs:
  - https://github.com/docker-library/python/issues/60
  - https://github.com/tecoholic/ner-annotator/issues/24
examples:
  - {expect: confirmed, given: {}, log: "error: command 'gcc' failed: No such file or directory"}
  - {expect: confirmed, given: {}, log: "No CMAKE_CXX_COMPILER could be found."}
  - {expect: confirmed, given: {}, log: "ERROR: Unknown compiler(s)"}
  - {expect: confirmed, given: {}, log: "xcrun: error: invalid active developer path"}
  - {expect: confirmed, given: {}, log: "error: [Errno 2] No such file or directory: 'x86_64-linux-gnu-gcc'"}
  - {expect: confirmed, given: {}, log: "ERROR: Unknown compiler(s): [['icl'], ['cl'], ['cc'], ['gcc']]"}
  - {expect: quiet, given: {}, log: "ERROR: Unknown compiler(s): [['gfortran'], ['flang']]"}
