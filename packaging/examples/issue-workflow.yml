# Diagnoses each new issue, and comments only if a finding is firm.
name: diagnose-issue
on:
  issues:
    types: [opened]
permissions:
  contents: read
  issues: write
jobs:
  diagnose:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with:
          repository: OWNER/tensordoctor # wherever you keep this project
          path: .tensordoctor
          persist-credentials: false
      - uses: ./.tensordoctor/packaging/action
        with:
          comment-on-issue: true
