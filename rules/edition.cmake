# Written by `make docs`, for the rules whose digest is b297d94bf3e1ccc1. Every report names these.
set(RULES_SERIAL 3)
set(RULES_DATE 2026-12-29)
