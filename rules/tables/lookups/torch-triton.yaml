source:
  - Requires-Dist of the torch wheels from 2.4.1 to 2.15.0
  - https://github.com/woct0rdho/triton-windows/blob/readme/README.md
rows:
  - {key: ">=2.4,<2.6", triton: ">=3.0,<3.2"}
  - {key: "==2.6.*", triton: "==3.2.*"}
  - {key: "==2.7.*", triton: "==3.3.*"}
  - {key: "==2.8.*", triton: "==3.4.*"}
  - {key: "==2.9.*", triton: "==3.5.*"}
  - {key: ">=2.10,<2.12", triton: "==3.6.*"}
  - {key: ">=2.12,<2.14", triton: "==3.7.*"}
  - {key: "==2.14.*", triton: "==3.8.*"}
  - {key: "==2.15.*", triton: "==3.9.*"}
