python: "3.12"
install: [pip]
trigger: |
  import subprocess, sys
  subprocess.run([sys.executable, "-m", "pip", "install", "--no-deps", "torch==1.13.1"])
fails_with: "No matching distribution"
expect: torch-no-wheel-for-python
needs_log: true
needs_index: true
incurable: the command itself
