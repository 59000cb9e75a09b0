id: transformers-hides-import-error
title: transformers hid an earlier import error
severity: note
needs_log: true
subjects: [transformers]
log:
  - Are this object's requirements defined correctly?
why: >-
  transformers loads its classes lazily and reports any failure in these words. The first traceback names the cause,
  often a torchvision built for another torch.
refs:
  - https://github.com/huggingface/transformers/blob/v4.57.6/src/transformers/utils/import_utils.py
examples:
  - {expect: confirmed, given: {}, log: "Are this object's requirements defined correctly?"}
  - {expect: quiet, given: {}}
