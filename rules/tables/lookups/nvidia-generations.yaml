# The first CUDA whose compiler can target each compute capability. The first row is a bound for all that it holds.
source: the targets that ptxas of each CUDA release accepts
rows:
  - {key: ">=3,<7", cuda: "8.0"}
  - {key: "==7.0", cuda: "9.0"}
  - {key: "==7.2", cuda: "9.2"}
  - {key: "==7.5", cuda: "10.0"}
  - {key: "==8.0", cuda: "11.0"}
  - {key: "==8.6", cuda: "11.1"}
  - {key: "==8.7", cuda: "11.4"}
  - {key: "==8.9|==9.0", cuda: "11.8"}
  - {key: "==10.0|==10.1|==12.0", cuda: "12.8"}
  - {key: "==10.3|==12.1", cuda: "12.9"}
  - {key: "==8.8|==11.0", cuda: "13.0"}
  - {key: "==10.7", cuda: "13.4"}
