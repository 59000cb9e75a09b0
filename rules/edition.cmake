# Written by `make docs`, for the rules whose digest is cfa6d6f938b53993. Every report names these.
set(RULES_SERIAL 5)
set(RULES_DATE 2026-12-31)
