python: "3.11"
install: [torch==2.16.0, kornia==0.6.8, numpy]
as_of: 2026-12-28
trigger: import kornia
fails_with: has no attribute 'script'
expect: kornia-needs-torchscript
