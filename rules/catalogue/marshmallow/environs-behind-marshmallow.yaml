id: environs-behind-marshmallow
title: environs {environs} does not import with marshmallow {marshmallow}
summary: This environs does not import with marshmallow 4
severity: error
subjects: [environs, marshmallow]
when:
  - environs >=9.5,<=10.0.0
  - marshmallow >=4
log:
  - module 'marshmallow' has no attribute '__version_info__'
why: marshmallow 4 removed that name. Older releases of pymilvus pin such an environs.
fix:
  - install: marshmallow <4
  - install: environs >=11
reproduced: true
refs:
  - by experiment, with environs 9.5.0, 10.0.0 and 11.0.0
examples:
  - {expect: predicted, given: {environs: 9.5.0, marshmallow: 4.0.0}}
  - {expect: likely, given: {}, log: "module 'marshmallow' has no attribute '__version_info__'"}
  - {expect: quiet, given: {environs: 11.0.0, marshmallow: 4.0.0}}
  - {expect: quiet, given: {environs: 9.5.0, marshmallow: 3.26.1}}
