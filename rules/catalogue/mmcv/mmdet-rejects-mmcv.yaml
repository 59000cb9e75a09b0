id: mmdet-rejects-mmcv
title: mmdet {mmdet} accepts only mmcv {row.mmcv}, not {mmcv}
summary: mmdet does not accept this release of mmcv
severity: error
subjects: [mmdet, mmcv]
lookup: {table: mmdet-mmcv, key: mmdet}
when:
  - mmcv
  - not:
      - mmcv {row.mmcv}
log:
  - regex: 'MMCV==\S+ is used but incompatible'
symptom: "AssertionError: MMCV is used but incompatible"
why: It checks the version at import, and does not declare it as a requirement.
fix:
  - install: mmcv {row.mmcv}
reproduced: true
refs:
  - mmdet/__init__.py in the mmdet 2.28.2 and 3.3.0 wheels
examples:
  - {expect: predicted, given: {mmdet: 3.3.0, mmcv: 2.2.0}}
  - {expect: predicted, given: {mmdet: 2.28.2, mmcv: 2.0.0}}
  - {expect: quiet, given: {mmdet: 3.3.0, mmcv: 2.1.0}}
  - expect: confirmed
    given: {mmdet: 3.3.0, mmcv: 2.2.0}
    log: "AssertionError: MMCV==2.2.0 is used but incompatible. Please install mmcv>=2.0.0rc4, <2.2.0."
