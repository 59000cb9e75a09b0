id: jaxlib-built-for-numpy-1
title: jaxlib {jaxlib} was built for NumPy 1, but NumPy is {numpy}
summary: jaxlib was built for NumPy 1
severity: error
subjects: [jaxlib, numpy]
when:
  - jaxlib <0.4.26
  - numpy >=2
log:
  - A module that was compiled using NumPy 1.x cannot be run in
symptom: A module that was compiled using NumPy 1.x cannot be run in NumPy 2
why: JAX supports NumPy 2 from 0.4.26. Older releases do not cap it.
fix:
  - install: numpy <2
  - install: [jax >=0.4.26, jaxlib >=0.4.26]
reproduced: true
refs:
  - https://github.com/jax-ml/jax/blob/main/CHANGELOG.md
examples:
  - {expect: predicted, given: {jaxlib: 0.4.25, numpy: 2.0.2}}
  - {expect: quiet, given: {jaxlib: 0.4.26, numpy: 2.0.2}}
  - {expect: quiet, given: {jaxlib: 0.4.25, numpy: 1.26.4}}
  - expect: confirmed
    given: {jaxlib: 0.4.25, numpy: 2.0.2}
    log: A module that was compiled using NumPy 1.x cannot be run in
