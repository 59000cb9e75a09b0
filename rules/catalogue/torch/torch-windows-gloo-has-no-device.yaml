id: torch-windows-gloo-has-no-device
title: torch {torch} cannot start a Gloo process group on Windows
summary: This torch cannot start a Gloo process group on Windows
severity: error
needs_log: true
subjects: [torch, os]
when:
  - os.family is windows
  - torch >=2.8
log:
  - regex: 'makeDeviceFor(Hostname|Interface)\(\): unsupported gloo device'
symptom: "RuntimeError: makeDeviceForHostname(): unsupported gloo device"
why: The Windows builds of torch 2.8, and the nightlies before it, cannot make a Gloo device.
fix:
  - install: torch ==2.7.1
    advice: Take it from the index of your present build.
  - advice: With one GPU, skip init_process_group. With several, train under WSL 2.
refs:
  - https://github.com/SystemPanic/vllm-windows/issues/19
  - https://github.com/RVC-Boss/GPT-SoVITS/issues/2626
examples:
  - {expect: likely, given: {}, log: "RuntimeError: makeDeviceForHostname(): unsupported gloo device"}
  - {expect: quiet, given: {os.family: linux}, log: "RuntimeError: makeDeviceForHostname(): unsupported gloo device"}
  - {expect: quiet, given: {torch: 2.7.1}, log: "RuntimeError: makeDeviceForHostname(): unsupported gloo device"}
