# The TensorFlow that each release was built for.
source: https://github.com/tensorflow/decision-forests/blob/ad5a8dccc3/documentation/known_issues.md
rows:
  - {key: "==0.1.0", tensorflow: "2.4"}
  - {key: ">=0.1.1,<=0.1.8", tensorflow: "2.5"}
  - {key: ">=0.1.9,<=0.2.0", tensorflow: "2.6"}
  - {key: ">=0.2.1,<=0.2.3", tensorflow: "2.7"}
  - {key: "==0.2.4", tensorflow: "2.8"}
  - {key: "==0.2.5", tensorflow: "2.9"}
  - {key: ">=0.2.6,<=0.2.7", tensorflow: "2.9"}
  - {key: ">=1.0.0,<=1.0.1", tensorflow: "2.10"}
  - {key: ">=1.1.0,<=1.2.0", tensorflow: "2.11"}
  - {key: ">=1.3.0,<=1.4.0", tensorflow: "2.12"}
  - {key: "==1.5.0", tensorflow: "2.13"}
  - {key: ">=1.6.0,<=1.7.0", tensorflow: "2.14"}
  - {key: ">=1.8.0,<=1.8.1", tensorflow: "2.15"}
  - {key: "==1.9.0", tensorflow: "2.16"}
  - {key: "==1.9.1", tensorflow: "2.16"}
  - {key: "==1.9.2", tensorflow: "2.16"}
  - {key: "==1.10.0", tensorflow: "2.17"}
  - {key: "==1.10.1", tensorflow: "2.17"}
  - {key: "==1.11.0", tensorflow: "2.18"}
  - {key: "==1.12.0", tensorflow: "2.19"}
