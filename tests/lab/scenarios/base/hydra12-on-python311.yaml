python: "3.11"
install: [hydra-core==1.2.0]
as_of: 2026-12-28
trigger: import hydra
fails_with: mutable default
expect: hydra-on-python-311
