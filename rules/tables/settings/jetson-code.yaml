# Jetson's GPUs, by compute capability, are outside the rule that machine code runs on later minors of its major. Each
# runs only the code under `runs`, and in builds for `cuda` or later also that under `also_runs`. No other GPU runs
# Jetson's code.
source: DEVICE_REQUIREMENT in torch/cuda/__init__.py of torch 2.16.0
rows:
  - {key: "5.3", runs: [sm_53]}
  - {key: "6.2", runs: [sm_62]}
  - {key: "7.2", runs: [sm_72], cuda: "13.2", also_runs: [sm_70]}
  - {key: "8.7", runs: [sm_87], cuda: "13.2", also_runs: [sm_80, sm_86]}
  - {key: "10.1", runs: [sm_101, sm_110]}
  - {key: "11.0", runs: [sm_101, sm_110]}
