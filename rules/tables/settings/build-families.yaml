# The packages that the table `builds` covers.
#   covered       the releases that its sources speak of. A later one is taken to be like the last, and `plan` says so
#   index         the project's own, with a folder for each label
#   companions    packages that must have the same label
#   elsewhere     where to turn if no build fits a GPU whose compute capability is in `elsewhere_for`
source:
  - Those of the table builds
  - https://github.com/pytorch/TensorRT/pull/3720
rows:
  - key: torch
    covered: ">=1.13,<2.17"
    index: https://download.pytorch.org/whl
    companions: [torchvision, torchaudio]
    elsewhere_for: "==8.7"
    elsewhere: >-
      For JetPack 6, the Jetson AI Lab has builds: pip install torch --index-url https://pypi.jetson-ai-lab.io/jp6/cu126
  - {key: tensorflow, covered: ">=2.14,<2.23"}
  - {key: jax, covered: ">=0.4.30,<0.13"}
  - {key: onnxruntime, covered: ">=1.15,<1.33"}
  - {key: cupy, covered: ">=12,<15"}
  - {key: vllm, covered: ">=0.4,<0.37"}
  - {key: xformers, covered: ">=0.0.23,<0.0.37"}
  - {key: flash-attn, covered: ">=2,<3"}
  - {key: bitsandbytes, covered: ">=0.50,<0.52"}
