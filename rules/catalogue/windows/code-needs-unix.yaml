id: code-needs-unix
title: The code uses a part of Python that Windows does not have
severity: error
needs_log: true
subjects: [os]
when:
  - os.family is windows
  - not:
      - tensorflow-datasets
log:
  - regex: 'No module named ''(fcntl|resource|pwd|grp|termios)'''
  - regex: 'module ''(signal'' has no attribute ''SIG(KILL|ALRM|HUP|USR1)|os'' has no attribute ''(fork|geteuid|getuid|sysconf|setsid))'''
symptom: "ModuleNotFoundError: No module named 'fcntl'"
why: It exists only on Linux and macOS, and cannot be installed.
fix:
  - advice: Run it under WSL 2, or look for a release of the package in the traceback that supports Windows.
refs:
  - The stubs of the standard library in typeshed
examples:
  - expect: confirmed
    given: {os.family: windows, tensorflow-datasets: absent}
    log: "ModuleNotFoundError: No module named 'fcntl'"
  - {expect: likely, given: {}, log: "AttributeError: module 'signal' has no attribute 'SIGKILL'"}
  - {expect: quiet, given: {os.family: linux}, log: "ModuleNotFoundError: No module named 'fcntl'"}
