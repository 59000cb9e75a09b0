python: "3.12"
install: [pip]
trigger: |
  import subprocess, sys
  subprocess.run([sys.executable, "-m", "pip", "install", "--no-deps", "pytorch==1.0.2"])
fails_with: "You tried to install"
expect: pytorch-is-not-the-package-name
needs_log: true
needs_index: true
incurable: the command itself
