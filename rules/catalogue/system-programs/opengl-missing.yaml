id: opengl-missing
title: PyOpenGL cannot load an OpenGL library
severity: error
needs_log: true
subjects: [pyopengl]
log:
  - regex: 'ImportError: \(?.?Unable to load (EGL|OpenGL) library'
symptom: "ImportError: ('Unable to load EGL library', 'EGL: cannot open shared object file')"
why: Servers and slim images come without them.
fix:
  - advice: On Debian or Ubuntu, install libegl1 for PYOPENGL_PLATFORM=egl, libosmesa6 for osmesa, and libgl1 otherwise.
refs:
  - OpenGL/platform in the PyOpenGL 3.1.9 wheel
examples:
  - expect: confirmed
    given: {}
    log: "ImportError: ('Unable to load EGL library', 'EGL: cannot open shared object file')"
  - {expect: quiet, given: {}}
