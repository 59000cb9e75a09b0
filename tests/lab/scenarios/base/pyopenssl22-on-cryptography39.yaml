python: "3.10"
install: [pyopenssl==22.0.0, cryptography==39.0.0]
as_of: 2026-12-28
trigger: import OpenSSL
fails_with: OpenSSL_add_all_algorithms
expect: pyopenssl-needs-cryptography-38
