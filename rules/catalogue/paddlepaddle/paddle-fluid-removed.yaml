id: paddle-fluid-removed
title: PaddlePaddle {paddlepaddle} no longer has paddle.fluid
severity: error
needs_log: true
subjects: [paddlepaddle]
when:
  - paddlepaddle >=2.6
log:
  - regex: 'No module named ''paddle\.fluid''|module ''paddle'' has no attribute ''fluid'''
symptom: "ModuleNotFoundError: No module named 'paddle.fluid'"
why: Release 2.6 does without that old interface.
fix:
  - advice: Upgrade the package in the traceback. In your own code, much of it is now paddle.base.
refs:
  - The files of paddlepaddle 2.6.2 and 3.0.0
examples:
  - {expect: confirmed, given: {paddlepaddle: 2.6.2}, log: "ModuleNotFoundError: No module named 'paddle.fluid'"}
  - {expect: quiet, given: {paddlepaddle: 2.5.2}, log: "ModuleNotFoundError: No module named 'paddle.fluid'"}
