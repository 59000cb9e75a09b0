python: "3.12"
install: [pip]
trigger: |
  import subprocess, sys
  subprocess.run([sys.executable, "-m", "pip", "install", "--no-deps", "torch==2.4.0+cu121"])
fails_with: "No matching distribution"
expect: torch-variant-not-on-index
needs_log: true
needs_index: true
incurable: the command itself
