id: paddleocr-3-interface
title: The code is written for PaddleOCR 2, but it is {paddleocr}
summary: The code is written for PaddleOCR 2, which 3 replaced
severity: error
needs_log: true
subjects: [paddleocr]
when:
  - paddleocr >=3
log:
  - regex: 'ValueError: Unknown argument: (use_gpu|show_log|drop_score|gpu_mem|use_space_char)\b'
  - regex: 'PaddleOCR\.predict\(\) got an unexpected keyword argument ''(cls|det|rec)'''
symptom: "ValueError: Unknown argument: use_gpu"
why: PaddleOCR 3 has other arguments and results.
fix:
  - install: paddleocr <3
  - advice: Drop those arguments, pass device in place of use_gpu, and call predict().
refs:
  - paddleocr/_common_args.py and _pipelines/ocr.py in the paddleocr 3.0.0 wheel
examples:
  - {expect: confirmed, given: {paddleocr: 3.0.0}, log: "ValueError: Unknown argument: use_gpu"}
  - {expect: likely, given: {}, log: "TypeError: PaddleOCR.predict() got an unexpected keyword argument 'cls'"}
  - {expect: quiet, given: {paddleocr: 2.10.0}, log: "ValueError: Unknown argument: use_gpu"}
