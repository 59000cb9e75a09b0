id: numpy-loaded-twice-for-extension
title: A compiled package does not recognise the arrays of this NumPy
severity: error
needs_log: true
subjects: [numpy]
log:
  - expected np.ndarray (got numpy.ndarray)
  - Cannot convert numpy.ndarray to numpy.ndarray
why: It holds the array type of another build of NumPy than the one that made the array.
fix:
  - advice: Uninstall NumPy with both pip and conda until none is left, install it once, and restart Python.
refs:
  - https://github.com/pytorch/pytorch/issues/135836
  - https://github.com/facebookresearch/sam2/issues/344
examples:
  - {expect: confirmed, given: {}, log: "expected np.ndarray (got numpy.ndarray)"}
  - {expect: confirmed, given: {}, log: "Cannot convert numpy.ndarray to numpy.ndarray"}
  - {expect: quiet, given: {}}
