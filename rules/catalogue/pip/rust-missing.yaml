id: rust-missing
title: Rust is needed, and was not found
severity: error
needs_log: true
subjects: [compiler]
log:
  - "can't find Rust compiler"
  - Cargo, the Rust package manager, is not installed or is not on PATH
symptom: "error: can't find Rust compiler"
why: The package is written in Rust, and is built only because this release has no wheel for this Python and system.
fix:
  - advice: Install Rust with rustup, and open a new shell.
refs:
  - https://github.com/instructlab/instructlab/issues/52
  - https://github.com/pydantic/pydantic-core/issues/1547
examples:
  - {expect: confirmed, given: {}, log: "error: can't find Rust compiler"}
  - {expect: confirmed, given: {}, log: "Cargo, the Rust package manager, is not installed or is not on PATH."}
  - {expect: quiet, given: {}, log: "Checking for Rust toolchain...."}
