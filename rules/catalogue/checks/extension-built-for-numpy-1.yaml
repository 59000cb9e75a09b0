id: extension-built-for-numpy-1
builtin: true
title: An installed extension was built for NumPy 1
severity: error
why: NumPy 2 changed its binary interface, so extensions compiled against NumPy 1 cannot load.
wording:
  title: "{package} was built for NumPy 1, but NumPy is {numpy}"
  expected_error: numpy.core.multiarray failed to import
