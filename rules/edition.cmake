# Written by `make docs`, for the rules whose digest is a35a263742ef3007. Every report names these.
set(RULES_SERIAL 3)
set(RULES_DATE 2026-12-29)
