# Where other Pythons are looked for when a module is missing, besides PATH. A place may start with ~ or $VARIABLE, and
# any other part may hold *, which matches hidden names too. A relative place is taken from the working folder.
source: where conda, micromamba, pixi, Poetry, Pipenv, pyenv and jupyter_core put them
rows:
  # Folders that may be an environment.
  - {key: environments, places: [$VIRTUAL_ENV, $CONDA_PREFIX, '*', .pixi/envs/*, ../*, ../*/.venv, ../*/venv]}
  - {key: environments, places: [~/*, ~/*/.venv, ~/*/venv, ~/*envs/*, $WORKON_HOME/*, ~/.local/share/virtualenvs/*, /opt/*]}
  - {key: environments, places: [~/*/envs/*, /opt/*/envs/*, $MAMBA_ROOT_PREFIX/envs/*, $CONDA_EXE/../../envs/*]}
  - {key: environments, places: [~/.pyenv/versions/*, $PYENV_ROOT/versions/*]}
  - key: environments
    places: [~/.cache/pypoetry/virtualenvs/*, $XDG_CACHE_HOME/pypoetry/virtualenvs/*, ~/Library/Caches/pypoetry/virtualenvs/*,
             $LOCALAPPDATA/pypoetry/Cache/virtualenvs/*]
  # Files with an environment's folder on each line.
  - {key: lists, places: [~/.conda/environments.txt]}
  - key: kernels
    places: [$JUPYTER_DATA_DIR/kernels/*/kernel.json, $JUPYTER_PATH/kernels/*/kernel.json,
             ~/.local/share/jupyter/kernels/*/kernel.json, $XDG_DATA_HOME/jupyter/kernels/*/kernel.json,
             ~/Library/Jupyter/kernels/*/kernel.json, $APPDATA/jupyter/kernels/*/kernel.json,
             $VIRTUAL_ENV/share/jupyter/kernels/*/kernel.json, $CONDA_PREFIX/share/jupyter/kernels/*/kernel.json,
             /usr/local/share/jupyter/kernels/*/kernel.json, /usr/share/jupyter/kernels/*/kernel.json]
  # Relative to an environment.
  - {key: site-folders, places: [lib*/python*/site-packages, Lib/site-packages, local/lib/python*/dist-packages, lib/python*/dist-packages]}
  # These count for an interpreter outside a venv whose name is that of the folder above.
  - {key: user-sites, places: [~/.local/lib/python*/site-packages]}
