python: "3.11"
install: [datasets==4.0.0]
as_of: 2025-08-01
variables: {HF_DATASETS_OFFLINE: "1", HF_HUB_OFFLINE: "1", HF_HOME: $TMP/hf, HF_DATASETS_TRUST_REMOTE_CODE: "1"}
files:
  rows.py: |
    import datasets

    class Rows(datasets.GeneratorBasedBuilder):
        def _info(self):
            return datasets.DatasetInfo()

        def _split_generators(self, manager):
            return [datasets.SplitGenerator("train")]

        def _generate_examples(self):
            yield 0, {"n": 1}
trigger: |
  import datasets
  datasets.load_dataset("rows.py")
fails_with: Dataset scripts are no longer supported
expect: datasets-4-runs-no-scripts
needs_log: true
