# The CUDA and cuDNN that the official GPU wheels were built with.
source: https://github.com/tensorflow/docs/blob/7c36502127/site/en/install/source.md
rows:
  - {key: ">=1.5,<1.13", cuda: "9.0", cudnn: "7"}
  - {key: ">=1.13,<2.1", cuda: "10.0", cudnn: "7.4"}
  - {key: ">=2.1,<2.4", cuda: "10.1", cudnn: "7.6"}
  - {key: "==2.4.*", cuda: "11.0", cudnn: "8.0"}
  - {key: ">=2.5,<2.12", cuda: "11.2", cudnn: "8.1"}
  - {key: ">=2.12,<2.14", cuda: "11.8", cudnn: "8.6"}
  - {key: "==2.14.*", cuda: "11.8", cudnn: "8.7"}
  - {key: "==2.15.*", cuda: "12.2", cudnn: "8.9"}
  - {key: ">=2.16,<2.18", cuda: "12.3", cudnn: "8.9"}
  - {key: ">=2.18,<2.22", cuda: "12.5", cudnn: "9.3"}
