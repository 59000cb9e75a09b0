id: install-out-of-space
title: An install ran out of disk space
severity: error
needs_log: true
subjects: [os]
log:
  - regex: 'Could not install packages due to an \w+Error: \[Errno 28\]'
symptom: "ERROR: Could not install packages due to an OSError: [Errno 28] No space left on device"
why: pip downloads and unpacks in the temporary folder, which may be far smaller than the disk. CUDA wheels take gigabytes.
fix:
  - advice: Set TMPDIR to a folder on a disk with room, and add --no-cache-dir. Or free some space.
refs:
  - https://github.com/huggingface/lerobot/issues/59
  - https://github.com/AUTOMATIC1111/stable-diffusion-webui/issues/16334
examples:
  - {expect: confirmed, given: {}, log: "ERROR: Could not install packages due to an OSError: [Errno 28] No space"}
  - {expect: quiet, given: {}, log: "OSError: [Errno 28] No space left on device"}
