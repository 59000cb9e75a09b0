id: torch-device-plugin-does-not-load
title: A device plugin stops the import of torch
severity: error
needs_log: true
subjects: [torch]
log:
  - regex: 'Failed to load the backend extension: (?P<package>\w+)'
symptom: "RuntimeError: Failed to load the backend extension: torch_npu. You can disable extension auto-loading"
why: torch imports every installed plugin. Each needs its own release of torch, and its maker's libraries.
fix:
  - advice: >-
      Install the plugin's release for your torch, and load the environment of its toolkit. The first traceback gives
      the cause.
  - advice: Set TORCH_DEVICE_BACKEND_AUTOLOAD=0, or uninstall the plugin.
refs:
  - torch/__init__.py in the torch 2.5.1 wheel
examples:
  - expect: confirmed
    given: {}
    log: "RuntimeError: Failed to load the backend extension: torch_npu. You can disable extension auto-loading"
  - {expect: quiet, given: {}}
