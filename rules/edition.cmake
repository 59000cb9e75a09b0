# Written by `make docs`, for the rules whose digest is ab758d3a78319989. Every report names these.
set(RULES_SERIAL 9)
set(RULES_DATE 2027-01-01)
