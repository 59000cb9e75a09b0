# Packages whose binaries fit only one release of the key. It decides between whom a loader's message is, where the
# message does not say.
source:
  - the references of each package's rule about its torch or cuDNN
  - the use of torch.utils.cpp_extension in the setup.py of SageAttention, mamba, causal-conv1d and AutoGPTQ
rows:
  - key: torch
    packages: [auto-gptq, causal-conv1d, detectron2, dgl, flash-attn, mamba-ssm, mmcv, sageattention, torch-scatter,
               torch-sparse, torchaudio, torchcodec, torchtext, torchvision, vllm, xformers]
  - key: cudnn
    packages: [ctranslate2, jaxlib, onnxruntime-gpu, tensorflow, torch]
