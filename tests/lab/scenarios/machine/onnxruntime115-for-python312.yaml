python: "3.12"
install: [pip]
trigger: |
  import subprocess, sys
  subprocess.run([sys.executable, "-m", "pip", "install", "--no-deps", "onnxruntime==1.15.1"])
fails_with: "No matching distribution"
expect: onnxruntime-no-wheel
needs_log: true
needs_index: true
incurable: the command itself
