python: "3.11"
conda: ["pytorch=2.5.1=cpu_generic*"]
then:
  - shell: rm $PREFIX/lib/libsleef.so*
trigger: import torch
fails_with: "libsleef.so.3: cannot open"
expect: missing-files
