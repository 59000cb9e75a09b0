python: "3.12"
install: [numba==0.62.1, coverage==7.6.0]
as_of: 2025-10-01
trigger: import numba
fails_with: has no attribute 'Tracer'
expect: numba-needs-newer-coverage
