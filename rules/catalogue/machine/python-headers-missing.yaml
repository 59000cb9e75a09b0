format: 2
id: python-headers-missing
title: Python's C headers are not installed
severity: error
needs_log: true
subjects: [python, compiler]
log:
  - regex: 'Python\.h.?: No such file|''Python\.h'' (file )?not found'
symptom: "fatal error: Python.h: No such file or directory"
why: >-
  Extensions and Triton's launchers include Python.h. Distributions put it in a separate package, and the embedded
  Python for Windows leaves it out.
fix:
  - advice: Install python3-dev (Debian, Ubuntu) or python3-devel (Fedora, RHEL) for this very version of Python.
    when: [os.family is linux]
  - advice: For an embedded Python, copy in the include and libs folders of a full install of the same version.
    when: [os.family is windows]
refs:
  - https://github.com/woct0rdho/triton-windows/issues/113
  - https://github.com/woct0rdho/triton-windows/issues/77
examples:
  - {expect: confirmed, given: {}, log: "fatal error: Python.h: No such file or directory"}
  - {expect: quiet, given: {}}
