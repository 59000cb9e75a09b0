# Written by `make docs`, for the rules whose digest is 959895b2196188a1. Every report names these.
set(RULES_SERIAL 8)
set(RULES_DATE 2027-01-01)
