# Written by `make docs`, for the rules whose digest is 98c252e2cc549456. Every report names these.
set(RULES_SERIAL 6)
set(RULES_DATE 2027-01-01)
