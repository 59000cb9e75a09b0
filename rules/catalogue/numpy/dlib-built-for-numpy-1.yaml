id: dlib-built-for-numpy-1
title: dlib {dlib} cannot read the arrays of NumPy {numpy}
summary: This dlib cannot read the arrays of NumPy 2
severity: warning
needs_log: true
subjects: [dlib, numpy]
when:
  - numpy >=2
  - dlib <19.24.6
log:
  - Unsupported image type, must be 8bit gray or RGB image
why: Older builds see the wrong type in every array of NumPy 2. Under NumPy 1, the image itself is at fault.
fix:
  - install: numpy <2
  - install: dlib >=19.24.6
    advice: Build it anew, with --no-cache-dir.
refs:
  - by experiment, with dlib-bin 19.24.2.post1 and 19.24.6
examples:
  - expect: confirmed
    given: {numpy: 2.0.0, dlib: 19.24.2}
    log: "Unsupported image type, must be 8bit gray or RGB image"
  - {expect: quiet, given: {numpy: 1.26.4}, log: "Unsupported image type, must be 8bit gray or RGB image"}
  - {expect: quiet, given: {dlib: 19.24.6}, log: "Unsupported image type, must be 8bit gray or RGB image"}
