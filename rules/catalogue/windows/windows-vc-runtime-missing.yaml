id: windows-vc-runtime-missing
title: The Visual C++ runtime is not installed
severity: error
subjects: [os]
when:
  - os.family is windows
  - no os.vc_runtime
  - any:
      - torch
      - tensorflow
symptom: Microsoft Visual C++ Redistributable is not installed, this may lead to the DLL load failure.
why: torch and TensorFlow need msvcp140.dll, which neither Windows nor Python brings.
fix:
  - advice: Install the latest x64 Microsoft Visual C++ Redistributable.
refs:
  - https://github.com/tensorflow/tensorflow/blob/08b198be5665bc00cdf9ac887ce150fb9862d339/tensorflow/python/platform/self_check.py
  - torch/__init__.py in the torch 2.4.1 wheel
examples:
  - {expect: predicted, given: {os.family: windows, os.vc_runtime: absent, torch: 2.4.1}}
  - {expect: quiet, given: {os.family: windows, os.vc_runtime: 14.40.33810, torch: 2.4.1}}
  - {expect: quiet, given: {os.family: windows, os.vc_runtime: absent, torch: absent, tensorflow: absent}}
