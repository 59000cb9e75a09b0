# Written by `make docs`, for the rules whose digest is 74ba6550199406f1. Every report names these.
set(RULES_SERIAL 10)
set(RULES_DATE 2027-01-01)
