# The range that each release checks at import.
source: https://github.com/tensorflow/addons/blob/v0.23.0/tensorflow_addons/utils/ensure_tf_install.py
rows:
  - {key: "==0.9.0", tensorflow: ">=2.1.0,<2.3.0"}
  - {key: "==0.9.1", tensorflow: ">=2.1.0,<2.3.0"}
  - {key: "==0.10.0", tensorflow: ">=2.2.0,<2.3.0"}
  - {key: "==0.11.0", tensorflow: ">=2.2.0,<2.3.0"}
  - {key: "==0.11.1", tensorflow: ">=2.2.0,<2.4.0"}
  - {key: "==0.11.2", tensorflow: ">=2.2.0,<2.4.0"}
  - {key: "==0.12.0", tensorflow: ">=2.3.0,<2.5.0"}
  - {key: "==0.12.1", tensorflow: ">=2.3.0,<2.5.0"}
  - {key: "==0.13.0", tensorflow: ">=2.3.0,<2.6.0"}
  - {key: "==0.14.0", tensorflow: ">=2.4.0,<2.7.0"}
  - {key: "==0.15.0", tensorflow: ">=2.5.0,<2.8.0"}
  - {key: "==0.16.1", tensorflow: ">=2.6.0,<2.9.0"}
  - {key: "==0.17.0", tensorflow: ">=2.7.0,<2.10.0"}
  - {key: "==0.17.1", tensorflow: ">=2.7.0,<2.10.0"}
  - {key: "==0.18.0", tensorflow: ">=2.8.0,<2.11.0"}
  - {key: "==0.19.0", tensorflow: ">=2.9.0,<2.12.0"}
  - {key: "==0.20.0", tensorflow: ">=2.10.0,<2.13.0"}
  - {key: "==0.21.0", tensorflow: ">=2.11.0,<2.14.0"}
  - {key: "==0.22.0", tensorflow: ">=2.12.0,<2.15.0"}
  - {key: "==0.23.0", tensorflow: ">=2.13.0,<2.16.0"}
