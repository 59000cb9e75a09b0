id: mmcv-1-scatter-behind-torch
title: mmcv {mmcv} cannot send data to the GPU with torch {torch}
summary: mmcv 1 cannot send data to the GPU with torch 2.1 or later
severity: error
needs_log: true
subjects: [mmcv, torch]
when:
  - mmcv <2
  - torch >=2.1
log:
  - regex: 'mmcv[/\\]+parallel[/\\]+_functions\.py", line \d+, in <listcomp>'
symptom: "AttributeError: 'int' object has no attribute 'type'"
why: From torch 2.1, _get_stream takes a device and not a number.
fix:
  - advice: In mmcv/parallel/_functions.py, pass torch.device("cuda", device) to _get_stream.
  - install: torch <2.1
    advice: Build mmcv again for it.
refs:
  - https://github.com/open-mmlab/mmdetection/issues/10720
  - torch/nn/parallel/_functions.py in the torch 2.0.1 and 2.1.0 wheels
examples:
  - expect: confirmed
    given: {mmcv: 1.7.2, torch: 2.1.0}
    log: "  File \"/v/mmcv/parallel/_functions.py\", line 75, in <listcomp>"
  - {expect: quiet, given: {torch: 2.0.1}, log: "  File \"/v/mmcv/parallel/_functions.py\", line 75, in <listcomp>"}
