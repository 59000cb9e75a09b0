# What a base image holds, by its name and tag. Every row whose regex matches applies, an earlier one over a later,
# and \1 stands for a group. An image for which no row gives `holds` is unknown.
#   package      its framework and the version, with the `build` of torch
#   holds        packages besides, in the release that pins the framework or else in an unknown one; or `nothing`, or
#                `anything`
#   apt_python   the Python that the distribution's python3 is
source:
  - https://github.com/docker-library/python/tree/4f07059567
  - https://docs.astral.sh/uv/guides/integration/docker/
  - https://github.com/conda-forge/miniforge-images/blob/master/ubuntu/Dockerfile
  - https://github.com/ContinuumIO/docker-images/blob/027bce7a14/miniconda3/debian/Dockerfile
  - https://github.com/mamba-org/micromamba-docker/blob/main/debian.Dockerfile
  - https://github.com/actions/runner-images/tree/749514466b/images/ubuntu, and Debian 12's own package
  - https://github.com/replicate/cog/blob/6110c91237/pkg/config/cuda_compatibility.json
  - https://github.com/pytorch/pytorch/blob/01343dcd3e/Dockerfile
  - https://github.com/pytorch/pytorch/blob/04da8a0f01/docker.Makefile
  - https://github.com/pytorch/pytorch/issues/91097
  - https://github.com/rlan/notebooks/issues/144, and what other projects say of the Python in 2.0.1, 2.2, 2.4.1, 2.7
    and 2.10.0
  - https://github.com/tensorflow/build/tree/5b1c753062/tensorflow_runtime_dockerfiles, and its history
  - https://docs.nvidia.com/deeplearning/frameworks/pytorch-release-notes/rel-25-12.html, and other projects' copies of
    those notes for 22.12, 23.07 and 24.02 to 24.10
  - the table of containers in NVIDIA's release notes of PyTorch for Jetson, of April 2026
  - https://github.com/triton-inference-server/server/blob/e1db8a603d/docs/introduction/compatibility.md
rows:
  - {key: bare, regex: '^(?:scratch|ubuntu|debian|alpine|python)(?::|$)', holds: nothing}
  - {key: conda, regex: '^(?:condaforge/miniforge3|continuumio/miniconda3|mambaorg/micromamba)(?::|$)', holds: nothing}
  - {key: uv, regex: '^(?:ghcr\.io/astral-sh|astral)/uv(?::|$)', holds: nothing}
  - {key: uv, regex: '^(?:ghcr\.io/astral-sh|astral)/uv:(?:.*-)?python(3\.\d+)', python: '\1'}
  - {key: python, regex: '^python:([23]\.\d+(?:\.\d+)?)(?:-|$)', python: '\1'}
  - {key: python, regex: '^python:.*windowsservercore', system: windows}

  - {key: ubuntu, regex: '(?:^ubuntu:|nvidia/cuda:.*ubuntu)(?:20\.04|focal)', apt_python: "3.8"}
  - {key: ubuntu, regex: '(?:^ubuntu:|nvidia/cuda:.*ubuntu)(?:22\.04|jammy)', apt_python: "3.10"}
  - {key: ubuntu, regex: '(?:^ubuntu:|nvidia/cuda:.*ubuntu)(?:24\.04|noble)', apt_python: "3.12"}
  - {key: ubuntu, regex: '(?:^ubuntu:|nvidia/cuda:.*ubuntu)26\.04', apt_python: "3.14"}
  - {key: debian, regex: '^debian:(?:12|bookworm)', apt_python: "3.11"}

  - {key: cuda, regex: '^(?:nvcr\.io/)?nvidia/cuda:(\d+\.\d+(?:\.\d+)?)-', cuda: '\1', holds: nothing}
  - {key: cuda, regex: '^(?:nvcr\.io/)?nvidia/cuda:.*-cudnn(\d)-', cudnn: '\1'}
  - {key: cuda, regex: '^(?:nvcr\.io/)?nvidia/cuda:(?:12\.[4-9]|13\.[0-3])\..*-cudnn-', cudnn: "9"}

  # Only the devel images have a toolkit. The tag 1.13.1 holds 1.13.0, so it gives no version.
  - {key: pytorch, regex: '^pytorch/pytorch:1\.13\.1-', package: torch}
  - {key: pytorch, regex: '^pytorch/pytorch:(\d+\.\d+\.\d+)-cuda(\d+)\.(\d+)-', package: 'torch \1', build: 'cu\2\3',
     holds: [numpy, pillow, setuptools, torchaudio, torchvision]}
  - {key: pytorch, regex: '^pytorch/pytorch:.*-cuda(\d+\.\d+)-.*-devel', cuda: '\1'}
  - {key: pytorch, regex: '^pytorch/pytorch:(?:1\.13\.1|2\.[0-2]\.)', python: "3.10"}
  - {key: pytorch, regex: '^pytorch/pytorch:2\.[4-7]\.', python: "3.11"}
  - {key: pytorch, regex: '^pytorch/pytorch:2\.10\.', python: "3.12"}

  - {key: tensorflow, regex: '^tensorflow/tensorflow:(\d+\.\d+\.\d+)(?:-|$)', package: 'tensorflow \1',
     holds: [h5py, keras, ml-dtypes, numpy, protobuf, setuptools, tensorboard]}
  - {key: tensorflow, regex: '^tensorflow/tensorflow:2\.1[23]\.', python: "3.8"}
  - {key: tensorflow, regex: '^tensorflow/tensorflow:2\.(?:1[4-9]|20)\.', python: "3.11"}
  - {key: tensorflow, regex: '^tensorflow/tensorflow:2\.1[2-4]\.\d+-gpu', cuda: "11.8", cudnn: "8.6"}
  - {key: tensorflow, regex: '^tensorflow/tensorflow:2\.(?:1[6-9]|20)\.\d+-gpu', cuda: "12.3"}

  # NVIDIA's images of one month share their Python and CUDA.
  - {key: ngc, regex: '^nvcr\.io/nvidia/(?:tensorrt|tritonserver):\d\d\.\d\d-', holds: anything}
  - {key: ngc, regex: '^nvcr\.io/nvidia/tensorflow:\d\d\.\d\d-', package: tensorflow, holds: [anything, keras, numpy]}
  - {key: ngc, regex: '^nvcr\.io/nvidia/[a-z]+:(?:22\.12)-(?:tf2-)?py3$', python: "3.8", cuda: "11.8", cudnn: "8.7"}
  - {key: ngc, regex: '^nvcr\.io/nvidia/[a-z]+:(?:23\.(?:0[7-9]|1\d)|24\.(?:0\d|10))-(?:tf2-)?py3$', python: "3.10"}
  - {key: ngc, regex: '^nvcr\.io/nvidia/[a-z]+:(?:24\.1[12]|25\.\d\d|26\.0[1-7])-(?:tf2-)?py3$', python: "3.12"}
  - {key: ngc, regex: '^nvcr\.io/nvidia/[a-z]+:(?:23\.07)-(?:tf2-)?py3$', cuda: "12.1"}
  - {key: ngc, regex: '^nvcr\.io/nvidia/[a-z]+:(?:24\.02)-(?:tf2-)?py3$', cuda: "12.3"}
  - {key: ngc, regex: '^nvcr\.io/nvidia/[a-z]+:(?:24\.0[3-5])-(?:tf2-)?py3$', cuda: "12.4"}
  - {key: ngc, regex: '^nvcr\.io/nvidia/[a-z]+:(?:24\.0[67])-(?:tf2-)?py3$', cuda: "12.5"}
  - {key: ngc, regex: '^nvcr\.io/nvidia/[a-z]+:(?:24\.(?:0[89]|1\d))-(?:tf2-)?py3$', cuda: "12.6"}
  - {key: ngc, regex: '^nvcr\.io/nvidia/[a-z]+:(?:25\.0[1-3])-(?:tf2-)?py3$', cuda: "12.8"}
  - {key: ngc, regex: '^nvcr\.io/nvidia/[a-z]+:(?:25\.0[4-6])-(?:tf2-)?py3$', cuda: "12.9"}
  - {key: ngc, regex: '^nvcr\.io/nvidia/[a-z]+:(?:25\.(?:0[89]|1[01]))-(?:tf2-)?py3$', cuda: "13.0"}
  - {key: ngc, regex: '^nvcr\.io/nvidia/[a-z]+:(?:25\.12|26\.0[12])-(?:tf2-)?py3$', cuda: "13.1"}
  - {key: ngc, regex: '^nvcr\.io/nvidia/[a-z]+:(?:26\.0[3-5])-(?:tf2-)?py3$', cuda: "13.2"}
  - {key: ngc, regex: '^nvcr\.io/nvidia/[a-z]+:(?:26\.0[67])-(?:tf2-)?py3$', cuda: "13.3"}
  - {key: ngc, regex: '^nvcr\.io/nvidia/pytorch:23\.07-py3$', package: torch 2.1.0a0+b5021ba, build: cu121}
  - {key: ngc, regex: '^nvcr\.io/nvidia/pytorch:23\.11-py3$', package: torch 2.2.0a0+6a974bec}
  - {key: ngc, regex: '^nvcr\.io/nvidia/pytorch:23\.12-py3$', package: torch 2.2.0a0+81ea7a4}
  - {key: ngc, regex: '^nvcr\.io/nvidia/pytorch:24\.01-py3$', package: torch 2.2.0a0+81ea7a4}
  - {key: ngc, regex: '^nvcr\.io/nvidia/pytorch:24\.02-py3$', package: torch 2.3.0a0+ebedce2, build: cu123}
  - {key: ngc, regex: '^nvcr\.io/nvidia/pytorch:24\.03-py3$', package: torch 2.3.0a0+40ec155e58, build: cu124}
  - {key: ngc, regex: '^nvcr\.io/nvidia/pytorch:24\.04-py3$', package: torch 2.3.0a0+6ddf5cf85e, build: cu124}
  - {key: ngc, regex: '^nvcr\.io/nvidia/pytorch:24\.05-py3$', package: torch 2.4.0a0+07cecf4168, build: cu124}
  - {key: ngc, regex: '^nvcr\.io/nvidia/pytorch:24\.06-py3$', package: torch 2.4.0a0+f70bd71a48, build: cu125}
  - {key: ngc, regex: '^nvcr\.io/nvidia/pytorch:24\.07-py3$', package: torch 2.4.0a0+3bcc3cddb5, build: cu125}
  - {key: ngc, regex: '^nvcr\.io/nvidia/pytorch:24\.08-py3$', package: torch 2.5.0a0+872d972e41, build: cu126}
  - {key: ngc, regex: '^nvcr\.io/nvidia/pytorch:24\.09-py3$', package: torch 2.5.0a0+b465a5843b, build: cu126}
  - {key: ngc, regex: '^nvcr\.io/nvidia/pytorch:24\.10-py3$', package: torch 2.5.0a0+e000cf0ad9, build: cu126}
  - {key: ngc, regex: '^nvcr\.io/nvidia/pytorch:24\.11-py3$', package: torch 2.6.0a0+df5bbc0, build: cu126}
  - {key: ngc, regex: '^nvcr\.io/nvidia/pytorch:24\.12-py3$', package: torch 2.6.0a0+df5bbc09d1, build: cu126}
  - {key: ngc, regex: '^nvcr\.io/nvidia/pytorch:25\.01-py3$', package: torch 2.6.0a0+ecf3bae40a, build: cu128}
  - {key: ngc, regex: '^nvcr\.io/nvidia/pytorch:25\.02-py3$', package: torch 2.7.0a0+6c54963f75, build: cu128}
  - {key: ngc, regex: '^nvcr\.io/nvidia/pytorch:25\.03-py3$', package: torch 2.7.0a0+7c8ec84dab, build: cu128}
  - {key: ngc, regex: '^nvcr\.io/nvidia/pytorch:25\.04-py3$', package: torch 2.7.0a0+79aa17489c, build: cu129}
  - {key: ngc, regex: '^nvcr\.io/nvidia/pytorch:25\.05-py3$', package: torch 2.8.0a0+5228986c39, build: cu129}
  - {key: ngc, regex: '^nvcr\.io/nvidia/pytorch:25\.06-py3$', package: torch 2.8.0a0+5228986c39, build: cu129}
  - {key: ngc, regex: '^nvcr\.io/nvidia/pytorch:25\.08-py3$', package: torch 2.8.0a0+34c6371d24, build: cu130}
  - {key: ngc, regex: '^nvcr\.io/nvidia/pytorch:25\.09-py3$', package: torch 2.9.0a0+50eac811a6, build: cu130}
  - {key: ngc, regex: '^nvcr\.io/nvidia/pytorch:25\.10-py3$', package: torch 2.9.0a0+145a3a7bda, build: cu130}
  - {key: ngc, regex: '^nvcr\.io/nvidia/pytorch:25\.11-py3$', package: torch 2.10.0a0+b558c986e8, build: cu130}
  - {key: ngc, regex: '^nvcr\.io/nvidia/pytorch:25\.12-py3$', package: torch 2.10.0a0+b4e4ee81d3, build: cu131}
  - {key: ngc, regex: '^nvcr\.io/nvidia/pytorch:26\.01-py3$', package: torch 2.10.0a0+a36e1d39eb, build: cu131}
  - {key: ngc, regex: '^nvcr\.io/nvidia/pytorch:26\.02-py3$', package: torch 2.11.0a0+eb65b36914, build: cu131}
  - {key: ngc, regex: '^nvcr\.io/nvidia/pytorch:26\.03-py3$', package: torch 2.11.0a0+a6c236b9fd1, build: cu132}
  - {key: ngc, regex: '^nvcr\.io/nvidia/pytorch:\d\d\.\d\d-', package: torch, holds: [anything, numpy, torchvision]}
