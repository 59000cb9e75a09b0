source:
  - MMCV_MIN and MMCV_MAX in the mmseg/__init__.py of each wheel
rows:
  - {key: "==0.30.*", mmcv: ">=1.3.13,<1.8"}
  - {key: ">=1.0.0,<1.2", mmcv: ">=2.0.0rc4,<2.1"}
  - {key: "==1.2.*", mmcv: ">=2.0.0rc4,<2.2"}
