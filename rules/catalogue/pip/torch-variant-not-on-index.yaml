format: 2
id: torch-variant-not-on-index
title: The torch variant that was asked for is not on this index, or not for this Python
severity: error
needs_log: true
subjects: [torch, python]
log:
  - regex: '(satisfies the requirement|No matching distribution found for|there is no version of) torch(vision|audio)?===?[\w.]+\+'
symptom: "ERROR: No matching distribution found for torch==2.4.0+cu121"
why: Versions such as +cu121 and +cpu are only on PyTorch's own indexes, one for each variant, and not for macOS.
fix:
  - advice: >-
      Add PyTorch's own index for the part after the plus sign, as in --extra-index-url
      https://download.pytorch.org/whl/cu126. 'tensordoctor plan' does that for you.
    when: [os.family is linux|windows]
  - advice: On macOS, drop the part from the plus sign.
    when: [os.family is macos]
  - advice: If that index is already in use, use a 64-bit Python of a version that this release was built for.
reproduced: true
refs:
  - https://github.com/pytorch/pytorch/issues/47354
  - https://github.com/astral-sh/uv/issues/1497
examples:
  - {expect: confirmed, given: {}, log: "ERROR: No matching distribution found for torch==2.4.0+cu121"}
  - {expect: quiet, given: {}}
