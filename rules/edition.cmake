# Written by `make docs`, for the rules whose digest is 49d26efc6f8f040b. Every report names these.
set(RULES_SERIAL 3)
set(RULES_DATE 2026-12-29)
