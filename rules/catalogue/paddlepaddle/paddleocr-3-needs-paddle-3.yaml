id: paddleocr-3-needs-paddle-3
title: PaddleOCR 3 needs PaddlePaddle 3, not {paddlepaddle}
summary: PaddleOCR 3 needs PaddlePaddle 3
severity: error
needs_log: true
subjects: [paddleocr, paddlepaddle]
when:
  - paddleocr >=3
log:
  - AnalysisConfig' object has no attribute 'set_optimization_level'
why: It does not require the framework, so installers let an old one stay.
fix:
  - advice: Install PaddlePaddle 3. Its GPU builds are on its own index.
  - install: paddleocr <3
refs:
  - paddlex/inference/models/common/static_infer.py in the paddlex 3.0.0 wheel
examples:
  - expect: confirmed
    given: {paddleocr: 3.0.0}
    log: "AnalysisConfig' object has no attribute 'set_optimization_level'"
  - {expect: quiet, given: {paddleocr: 2.10.0}, log: "AnalysisConfig' object has no attribute 'set_optimization_level'"}
