# Written by `make docs`, for the rules whose digest is 3a22363053acb70c. Every report names these.
set(RULES_SERIAL 4)
set(RULES_DATE 2026-12-31)
