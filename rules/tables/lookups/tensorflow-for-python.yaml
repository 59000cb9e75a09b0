# The releases of TensorFlow that have wheels for each Python.
source: the file names of the tensorflow wheels, up to 2.22.0
rows:
  - {key: "==2.7.*", releases: "up to 2.1.0"}
  - {key: "==3.5.*", releases: "up to 2.3.1"}
  - {key: "==3.6.*", releases: "up to 2.6.2"}
  - {key: "==3.7.*", releases: "1.13 to 2.11.0"}
  - {key: "==3.8.*", releases: "2.2 to 2.13"}
  - {key: "==3.9.*", releases: "2.5 to 2.20"}
  - {key: "==3.10.*", releases: "2.8 and later"}
  - {key: "==3.11.*", releases: "2.12 and later"}
  - {key: "==3.12.*", releases: "2.16 and later"}
  - {key: "==3.13.*", releases: "2.20 and later"}
  - {key: "==3.14.*", releases: "2.22 and later"}
