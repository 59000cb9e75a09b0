# Written by `make docs`, for the rules whose digest is a885becda517161d. Every report names these.
set(RULES_SERIAL 7)
set(RULES_DATE 2027-01-01)
