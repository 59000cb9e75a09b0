name: environment
on: pull_request
permissions:
  contents: read
  security-events: write
jobs:
  lock-file:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - uses: actions/checkout@v7
        with:
          repository: OWNER/tensordoctor # wherever you keep this project
          path: .tensordoctor
      - uses: ./.tensordoctor/packaging/action
        with:
          from: uv.lock
          assume: |
            driver.version=535
            gpu=A100
          sarif: tensordoctor.sarif
      - if: ${{ !cancelled() && hashFiles('tensordoctor.sarif') != '' }}
        uses: github/codeql-action/upload-sarif@v4
        with:
          sarif_file: tensordoctor.sarif
