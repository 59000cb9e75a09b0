# Each project's bug template. `file` is its name in .github/ISSUE_TEMPLATE, and issue-fields has its fields.
# A form can be prefilled only where its fields have ids; a Markdown template is prefilled as one body.
source:
  - https://github.com/tensorflow/tensorflow/blob/6d5bd6de675d607d14eaca123e68c6faaebab608/.github/ISSUE_TEMPLATE/tensorflow_issue_template.yaml
  - https://github.com/tensorflow/datasets/blob/88be5be357fe91a102248a9c7f32ed37ea7c97cd/.github/ISSUE_TEMPLATE/bug_report.md
  - https://github.com/pytorch/pytorch/blob/001fe16d395c0e7dfb1c7067ea780f3c250e381f/.github/ISSUE_TEMPLATE/bug-report.yml
  - https://github.com/jax-ml/jax/blob/cec06d116c05f0d52adfceee3d3b730fdbcb0ce5/.github/ISSUE_TEMPLATE/bug-report.yml
  - https://github.com/huggingface/transformers/blob/0c654085fb6ab4312e84c904035190a4277596a1/.github/ISSUE_TEMPLATE/bug-report.yml
rows:
  - {key: tensorflow, repository: tensorflow/tensorflow, file: tensorflow_issue_template.yaml}
  - {key: tfds, repository: tensorflow/datasets, file: bug_report.md}
  - {key: pytorch, repository: pytorch/pytorch, file: bug-report.yml}
  - {key: jax, repository: jax-ml/jax, file: bug-report.yml}
  - {key: transformers, repository: huggingface/transformers, file: bug-report.yml}
