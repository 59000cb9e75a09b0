# The oldest TensorFlow that each release accepts.
source: https://github.com/tensorflow/probability/blob/v0.25.0/tensorflow_probability/python/__init__.py
rows:
  - {key: "==0.5.*", tensorflow: "1.12.0"}
  - {key: "==0.6.*", tensorflow: "1.13.1"}
  - {key: "==0.7.*", tensorflow: "1.14"}
  - {key: "==0.8.*", tensorflow: "1.15"}
  - {key: "==0.9.*", tensorflow: "2.1"}
  - {key: "==0.10.*", tensorflow: "2.2"}
  - {key: "==0.11.*", tensorflow: "2.3"}
  - {key: "==0.12.*", tensorflow: "2.4"}
  - {key: "==0.13.*", tensorflow: "2.5"}
  - {key: "==0.14.*", tensorflow: "2.6"}
  - {key: "==0.15.*", tensorflow: "2.7"}
  - {key: "==0.16.*", tensorflow: "2.8"}
  - {key: "==0.17.*", tensorflow: "2.9"}
  - {key: "==0.18.*", tensorflow: "2.10"}
  - {key: "==0.19.*", tensorflow: "2.11"}
  - {key: "==0.20.*", tensorflow: "2.12"}
  - {key: "==0.21.*", tensorflow: "2.13"}
  - {key: "==0.22.*", tensorflow: "2.14"}
  - {key: "==0.23.*", tensorflow: "2.15"}
  - {key: "==0.24.*", tensorflow: "2.16"}
  - {key: "==0.25.*", tensorflow: "2.18"}
