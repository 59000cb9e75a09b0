# Programs that start a Python in an environment of their choice. One that is itself written in Python is not the Python
# that ran, and `key` is its name.
#
# `regex` and `places` serve only where the Python was not seen running, as on macOS and Windows. The first row whose
# `regex` is in the command line gives the environment: the first of `places` that has one, in the working folder or
# above it. NAME stands for the last group of `regex`. environment-places.yaml says how a place is written.
source: running each of them
rows:
  - {key: uv, regex: '\buv(?:\.exe)? run\b', places: [$UV_PROJECT_ENVIRONMENT, .venv]}
  - {key: poetry, regex: '\bpoetry(?:\.exe)? run\b', places: [$VIRTUAL_ENV, .venv]}
  - {key: pixi, regex: '\bpixi(?:\.exe)? run (?:-\S+ )*(?:-e|--environment)[ =](\S+)', places: [.pixi/envs/NAME]}
  - {key: pixi, regex: '\bpixi(?:\.exe)? run\b', places: [.pixi/envs/default]}
  - {key: conda, regex: '(?:conda|mamba)(?:\.exe)? run (?:-\S+ )*(?:-p|--prefix)[ =](\S+)', places: [NAME]}
  - key: conda
    regex: '(?:conda|mamba)(?:\.exe)? run (?:-\S+ )*(?:-n|--name)[ =](\S+)'
    places: [$MAMBA_ROOT_PREFIX/envs/NAME, $CONDA_EXE/../../envs/NAME, ~/*/envs/NAME, /opt/*/envs/NAME]
  - {key: hatch}
  - {key: nox}
  - {key: pdm}
  - {key: pipenv}
  - {key: tox}
