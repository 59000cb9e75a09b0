source:
  - https://github.com/meta-pytorch/torchcodec/blob/78ed5ad8b9/README.md
rows:
  - {key: "==0.0.3", torch: "==2.4.*"}
  - {key: "==0.1.*", torch: "==2.5.*"}
  - {key: "==0.2.*", torch: "==2.6.*"}
  - {key: ">=0.3,<0.6", torch: "==2.7.*"}
  - {key: ">=0.6,<0.8", torch: "==2.8.*"}
  - {key: ">=0.8,<0.10", torch: "==2.9.*"}
  - {key: "==0.10.*", torch: "==2.10.*"}
  - {key: "==0.11.*", torch: "==2.11.*"}
  - {key: ">=0.12,<0.17", torch: ">=2.11"}
