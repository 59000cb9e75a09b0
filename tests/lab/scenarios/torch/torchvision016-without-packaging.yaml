python: "3.11"
install: [torch==2.1.2, torchvision==0.16.2]
as_of: 2024-01-15
trigger: import torchvision
fails_with: No module named 'pkg_resources'
expect: torchvision-needs-packaging
