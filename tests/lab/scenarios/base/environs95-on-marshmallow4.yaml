python: "3.11"
install: [environs==9.5.0, marshmallow==4.0.0]
as_of: 2026-12-28
trigger: import environs
fails_with: __version_info__
expect: environs-behind-marshmallow
