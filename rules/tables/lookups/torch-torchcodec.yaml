source:
  - https://github.com/meta-pytorch/torchcodec/blob/78ed5ad8b9/README.md
rows:
  - {key: "==2.4.*", torchcodec: "==0.0.3"}
  - {key: "==2.5.*", torchcodec: "==0.1.*"}
  - {key: "==2.6.*", torchcodec: "==0.2.*"}
  - {key: "==2.7.*", torchcodec: ">=0.3,<0.6"}
  - {key: "==2.8.*", torchcodec: ">=0.6,<0.8"}
  - {key: "==2.9.*", torchcodec: ">=0.8,<0.10"}
  - {key: "==2.10.*", torchcodec: "==0.10.*"}
  - {key: ">=2.11", torchcodec: ">=0.12"}
