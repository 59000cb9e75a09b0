python: "3.11"
install: [datasets==4.0.0]
as_of: 2025-08-01
variables: {HF_DATASETS_TRUST_REMOTE_CODE: "1"}
trigger: |
  import datasets
  open("rows.py", "w").close()
  datasets.load_dataset("rows.py")
fails_with: Dataset scripts are no longer supported
expect: datasets-4-runs-no-scripts
needs_log: true
variables: {HF_DATASETS_OFFLINE: "1", HF_HUB_OFFLINE: "1", HF_HOME: $TMP/hf}
