source:
  - mmcv_minimum_version and mmcv_maximum_version in the __init__.py of each wheel
rows:
  - {key: "==2.28.2", mmcv: ">=1.3.17,<=1.8.0"}
  - {key: ">=3.0.0,<3.2", mmcv: ">=2.0.0rc4,<2.1"}
  - {key: ">=3.2,<3.4", mmcv: ">=2.0.0rc4,<2.2"}
