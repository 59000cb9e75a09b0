id: triton-needs-python-headers
title: Triton cannot compile its launcher, because Python's C headers are missing
severity: error
needs_log: true
subjects: [triton, python]
log:
  - "UserWarning: Failed to find Python libs"
  - regex: '(cuda_utils|hip_utils|__triton_launcher)\.c\W.*Python\.h'
symptom: "cuda_utils.c(12): fatal error C1083: Cannot open include file: 'Python.h': No such file or directory"
why: >-
  Triton compiles a small C module when a kernel first runs. The embedded Python of portable apps has no include and
  libs folders, and distributions put the headers in a separate package.
fix:
  - advice: >-
      For an embedded Python, such as ComfyUI's python_embeded, copy in the include and libs folders of a full install
      of the same version.
  - advice: >-
      On Linux, install python3-dev (Debian, Ubuntu) or python3-devel (Fedora, RHEL) for this very version of Python.
refs:
  - https://github.com/woct0rdho/triton-windows#readme
  - triton/windows_utils.py in the triton-windows 3.8.0.post29 wheel
examples:
  - expect: confirmed
    given: {}
    log: "cuda_utils.c(12): fatal error C1083: Cannot open include file: 'Python.h': No such file or directory"
  - {expect: confirmed, given: {}, log: "/tmp/t/cuda_utils.c:5:10: fatal error: Python.h: No such file or directory"}
  - {expect: confirmed, given: {}, log: "UserWarning: Failed to find Python libs"}
  - {expect: quiet, given: {}}
