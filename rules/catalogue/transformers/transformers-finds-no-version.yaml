id: transformers-finds-no-version
title: A package's installation record has no version, so transformers does not import
severity: error
needs_log: true
subjects: [transformers]
log:
  - regex: 'Unable to compare versions for (?P<package>[\w-]+)\S* need=\S+ found=None'
symptom: "ValueError: Unable to compare versions for numpy>=1.17: need=1.17 found=None. This is unusual."
why: An install that was cut short can leave an empty .dist-info folder.
fix:
  - advice: Delete that package's .dist-info folders from site-packages, then install it again.
refs:
  - transformers/utils/versions.py in the transformers 4.57.1 wheel
examples:
  - expect: confirmed
    given: {}
    log: "ValueError: Unable to compare versions for numpy>=1.17: need=1.17 found=None. This is unusual."
  - {expect: quiet, given: {}}
