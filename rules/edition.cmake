# Written by `make docs`, for the rules whose digest is 6fd91fec31f3e607. Every report names these.
set(RULES_SERIAL 4)
set(RULES_DATE 2026-12-31)
