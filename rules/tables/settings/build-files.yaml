# Where an installed package says what it was built for. The key is its name, or its main module's. For each `fact` of
# the package, the first row that gives a value counts. `also` is a second package that gets the same facts.
#
# A row reads one of these:
#   file         a file under the package's site folder
#   plugin       the name of the first installed package that this pattern matches
#   label        `local` for the version's part after the plus sign, or `conda` for its conda build
#   requirement  the pin or floor that it declares for a wheel whose name starts so; with `plugin`, that the plugin does
# `regex` must match what was read. The value is `value`, or else the first group, or else all that was read.
source: torch/version.py, TensorFlow's build_info.py, and the names of JAX's plugins, in real wheels
rows:
  - {key: torch, fact: build, value: rocm, file: torch/version.py, regex: '(?m)^hip\b[^=\n]*= *[''"]\w'}
  - {key: torch, fact: build, value: cuda, file: torch/version.py, regex: '(?m)^cuda\b[^=\n]*= *[''"]\w'}
  - {key: torch, fact: build, value: xpu, file: torch/version.py, regex: '(?m)^xpu\b[^=\n]*= *[''"]\w'}
  - {key: torch, fact: build, value: cpu, file: torch/version.py, regex: '(?m)^__version__\b[^=\n]*= *[''"]\w'}
  - {key: torch, fact: cuda, file: torch/version.py, regex: '(?m)^cuda\b[^=\n]*= *[''"]([\d.]+)'}
  - {key: torch, fact: rocm, file: torch/version.py, regex: '(?m)^hip\b[^=\n]*= *[''"]([\d.]+)'}
  - {key: torch, fact: cudnn, requirement: nvidia-cudnn}
  # A wheel from the default index has the plain version in its metadata, and "+cu121" only in its code.
  - {key: torch, fact: local, file: torch/version.py, regex: '(?m)^__version__\b[^+\n]*\+([^''"\n]+)'}
  - {key: torchvision, fact: local, file: torchvision/version.py, regex: '(?m)^__version__\b[^+\n]*\+([^''"\n]+)'}
  - {key: torchaudio, fact: local, file: torchaudio/version.py, regex: '(?m)^__version__\b[^+\n]*\+([^''"\n]+)'}

  - {key: tensorflow, fact: build, value: metal, plugin: '^tensorflow-metal$'}
  - {key: tensorflow, fact: build, value: cuda, file: tensorflow/python/platform/build_info.py, regex: 'is_cuda_build\W+True'}
  - {key: tensorflow, fact: build, value: rocm, file: tensorflow/python/platform/build_info.py, regex: 'is_rocm_build\W+True'}
  - {key: tensorflow, fact: build, value: cpu, file: tensorflow/python/platform/build_info.py, regex: 'is_cuda_build\W+False'}
  # Windows builds write a DLL's suffix, such as "64_112", which is no version.
  - {key: tensorflow, fact: cuda, file: tensorflow/python/platform/build_info.py, regex: '\bcuda_version\W+([\d.]+)[''"]'}
  - {key: tensorflow, fact: cudnn, file: tensorflow/python/platform/build_info.py, regex: '\bcudnn_version\W+([\d.]+)[''"]'}
  # Recent releases leave the versions out. Their and-cuda extra still gives the major ones.
  - {key: tensorflow, fact: cuda, requirement: nvidia-cuda-runtime, regex: '^(\d+)'}
  - {key: tensorflow, fact: cudnn, requirement: nvidia-cudnn, regex: '^(\d+)'}

  # JAX gets its accelerator from a plugin, or in older releases from a jaxlib such as 0.4.20+cuda12.cudnn89.
  - {key: jaxlib, also: jax, fact: build, value: metal, plugin: '^jax-metal$'}
  - {key: jaxlib, fact: build, plugin: '^jax-(?:cuda|rocm).*-plugin$', regex: '(cuda|rocm)'}
  - {key: jaxlib, fact: build, label: local, regex: '(cuda|rocm)'}
  - {key: jaxlib, fact: build, label: conda, regex: '^(cuda)'}
  - {key: jaxlib, fact: build, value: cpu, label: local, regex: '^'}
  - {key: jaxlib, fact: cuda, plugin: '^jax-cuda.*-plugin$', regex: 'cuda(\d+)'}
  - {key: jaxlib, fact: cuda, label: local, regex: '^cuda(\d\d)'}
  - {key: jaxlib, fact: cuda, label: conda, regex: '^cuda(\d\d)'}
  - {key: jaxlib, fact: cudnn, plugin: '^jax-cuda.*-plugin$', requirement: nvidia-cudnn, regex: '^(\d+)'}
