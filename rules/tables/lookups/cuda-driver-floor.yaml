# The oldest driver branch that runs each CUDA. From CUDA 11, a driver runs every release of its major.
# Branches, not whole versions, so that one figure holds for Linux, Windows and WSL.
source:
  - https://docs.nvidia.com/deploy/cuda-compatibility/minor-version-compatibility.html
  - https://docs.nvidia.com/cuda/cuda-toolkit-release-notes/index.html
rows:
  - {key: "==9.0.*", cuda: "9.0", driver: "384"}
  - {key: "==9.1.*", cuda: "9.1", driver: "390"}
  - {key: "==9.2.*", cuda: "9.2", driver: "396"}
  - {key: "==10.0.*", cuda: "10.0", driver: "410"}
  - {key: "==10.1.*", cuda: "10.1", driver: "418"}
  - {key: "==10.2.*", cuda: "10.2", driver: "440"}
  - {key: "==11.*", cuda: "11", driver: "450"}
  - {key: "==12.*", cuda: "12", driver: "525"}
  - {key: "==13.*", cuda: "13", driver: "580"}
