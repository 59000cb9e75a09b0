# The oldest peft with which each diffusers imports.
source: dependency_versions_table.py and utils/constants.py of each release
rows:
  - {key: "==0.34.*", least: "0.15"}
  - {key: ">=0.35,<0.40", least: "0.17"}
