# Written by `make docs`, for the rules whose digest is 0731b57441276071. Every report names these.
set(RULES_SERIAL 3)
set(RULES_DATE 2026-12-29)
