id: groundingdino-built-without-cuda
title: Grounding DINO has no compiled operators that load
severity: warning
needs_log: true
subjects: [groundingdino, cuda]
log:
  - Failed to load custom C++ ops. Running on CPU mode Only!
why: >-
  It compiles them only if the build sees a CUDA torch and CUDA_HOME. Without them, a run on the GPU ends in: name '_C'
  is not defined.
fix:
  - advice: >-
      Set CUDA_HOME to a toolkit of torch's CUDA, delete the build folder, and install it again with
      --no-build-isolation.
refs:
  - https://github.com/IDEA-Research/Grounded-Segment-Anything/issues/15
  - https://github.com/longzw1997/Open-GroundingDino/issues/7
examples:
  - {expect: confirmed, given: {}, log: "Failed to load custom C++ ops. Running on CPU mode Only!"}
  - {expect: quiet, given: {}}
