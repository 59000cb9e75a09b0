# Written by `make docs`, for the rules whose digest is aba5a9414787e389. Every report names these.
set(RULES_SERIAL 5)
set(RULES_DATE 2026-12-31)
