# From 0.29, torchvision uses torch's stable ABI and runs on later releases of torch.
source: https://github.com/pytorch/vision#installation
rows:
  - {key: "==0.5.*", torch: "1.4"}
  - {key: "==0.6.*", torch: "1.5"}
  - {key: "==0.7.*", torch: "1.6"}
  - {key: "==0.8.*", torch: "1.7"}
  - {key: "==0.9.*", torch: "1.8"}
  - {key: "==0.10.*", torch: "1.9"}
  - {key: "==0.11.*", torch: "1.10"}
  - {key: "==0.12.*", torch: "1.11"}
  - {key: "==0.13.*", torch: "1.12"}
  - {key: "==0.14.*", torch: "1.13"}
  - {key: "==0.15.*", torch: "2.0"}
  - {key: "==0.16.*", torch: "2.1"}
  - {key: "==0.17.*", torch: "2.2"}
  - {key: "==0.18.*", torch: "2.3"}
  - {key: "==0.19.*", torch: "2.4"}
  - {key: "==0.20.*", torch: "2.5"}
  - {key: "==0.21.*", torch: "2.6"}
  - {key: "==0.22.*", torch: "2.7"}
  - {key: "==0.23.*", torch: "2.8"}
  - {key: "==0.24.*", torch: "2.9"}
  - {key: "==0.25.*", torch: "2.10"}
  - {key: "==0.26.*", torch: "2.11"}
  - {key: "==0.27.*", torch: "2.12"}
  - {key: "==0.28.*", torch: "2.13"}
