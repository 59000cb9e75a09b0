format: 2
id: torch-has-no-wheel-for-platform
title: torch has no wheel for this kind of system
severity: error
needs_log: true
subjects: [torch, os, python]
when:
  - any:
      - python.arch is i686|armv7l
      - os.libc is musl
      - glibc.version <2.28
      - all:
          - os.family is macos
          - python.arch is x86_64
log:
  - regex: '(satisfies the requirement|No matching distribution found for) torch(vision|audio)?([=<>~!][^+ ]*)?( |$)'
  - regex: '\btorch(vision|audio)?[=<>]\S* has no wheels with a matching'
  - regex: '(Distribution `|Unable to find installation candidates for )torch(vision|audio)?(==| \()'
symptom: "ERROR: No matching distribution found for torch==1.13.1"
why: >-
  There is none for a 32-bit Python or for Alpine. The last for Intel Macs, and for an Intel Python under Rosetta, is
  2.2.2, and the last for glibc before 2.28 is 2.6.0.
fix:
  - advice: Use a 64-bit Python, on a Linux with glibc 2.28 or newer such as a Debian-based image.
    when: [os.family is linux]
  - advice: On Windows, use a 64-bit Python.
    when: [os.family is windows]
  - advice: On Apple silicon, use an arm64 Python.
    when: [os.family is macos]
  - advice: On an Intel Mac, install torch 2.2.2 with NumPy 1 and Python 3.12 or older.
    when: [os.family is macos]
refs:
  - https://github.com/pytorch/pytorch/issues/47354
  - https://github.com/pytorch/pytorch/issues/137281
  - https://github.com/pytorch/pytorch/issues/126551
examples:
  - {expect: confirmed, given: {python.arch: i686}, log: "ERROR: No matching distribution found for torch==1.13.1"}
  - expect: confirmed
    given: {os.family: macos, python.arch: x86_64}
    log: "ERROR: No matching distribution found for torch==1.13.1"
  - {expect: confirmed, given: {glibc.version: "2.26"}, log: "ERROR: No matching distribution found for torch==1.13.1"}
  - expect: quiet
    given: {os.family: linux, python.arch: x86_64, os.libc: glibc, glibc.version: "2.28"}
    log: "ERROR: No matching distribution found for torch==1.13.1"
  - {expect: likely, given: {}, log: "Because torch==1.13.1 has no wheels with a matching Python ABI tag"}
  - {expect: likely, given: {}, log: "error: Distribution `torch==2.5.1 @ registry` can't be installed"}
