# What the reader of Dockerfiles knows of programs and packages.
#   PROGRAM-options        the options that take a value, so that it is not read as a package or a file
#   wrappers               programs whose arguments are another command
#   built-for-each-index   packages of which each of PyTorch's indexes has its own build
#   needs-...              bounds what a package whose requirements we lack can replace. Any other may replace anything
source:
  - the --help of pip 23.2, uv 0.13, Poetry 2.5 and micromamba 2.9
  - the dependencies in the lock files of huggingface/lerobot, huggingface/text-generation-inference,
    fishaudio/fish-speech, zylon-ai/private-gpt and bmaltais/kohya_ss
rows:
  - key: pip-options
    words: [-C, -c, -d, -e, -f, -i, -r, -t, -w, --abi, --build-constraint, --build-option, --cache-dir, --cert,
            --client-cert, --config-settings, --constraint, --dest, --editable, --exists-action, --extra-index-url,
            --find-links, --global-option, --group, --implementation, --index-url, --install-option,
            --keyring-provider, --log, --no-binary, --only-binary, --platform, --prefix, --progress-bar, --proxy,
            --python, --python-version, --report, --requirement, --resume-retries, --retries, --root,
            --root-user-action, --src, --target, --timeout, --default-timeout, --trusted-host, --upgrade-strategy,
            --use-deprecated, --use-feature, --wheel-dir]
  - key: uv-options
    words: [-C, -P, -b, -c, -e, -f, -i, -o, -p, -r, -t, -w, --allow-insecure-host, --annotation-style,
            --build-constraint, --build-constraints, --cache-dir, --cert, --color, --config-file, --config-setting,
            --config-settings, --config-settings-package, --constraint, --constraints, --custom-compile-command,
            --default-index, --directory, --editable, --env-file, --exclude-newer, --exclude-newer-package,
            --excludes, --extra, --extra-index-url, --find-links, --fork-strategy, --format, --group, --index,
            --index-strategy, --index-url, --keyring-provider, --link-mode, --no-binary-package,
            --no-build-isolation-package, --no-build-package, --no-emit-package, --no-extra, --no-group,
            --no-install-package, --only-binary, --only-group, --output-file, --override, --overrides, --package,
            --prefix, --prerelease, --project, --prompt, --prune, --python, --python-platform, --python-version,
            --refresh-package, --reinstall-package, --requirement, --requirements, --resolution, --script, --target,
            --torch-backend, --trusted-host, --upgrade-package, --with, --with-editable, --with-requirements]
  - key: conda-options
    words: [-c, -f, -n, -p, -r, --channel, --channel-priority, --clone, --cwd, --file, --log-level, --name, --prefix,
            --rc-file, --root-prefix, --solver, --ssl-verify]
  - key: poetry-options
    words: [-C, -E, -P, -f, -o, --directory, --extras, --format, --only, --output, --project, --with, --without]
  - {key: pdm-options, words: [-G, -f, -o, --format, --group, --output, --project, --with, --without]}
  - {key: pixi-options, words: [-e, --environment, --manifest-path]}
  - {key: venv-options, words: [-p, --python, --prompt]}
  - {key: sh-options, words: [-o, -O]}
  - {key: git-options, words: [-C, -b, -c, -j, --branch, --depth, --filter, --jobs]}
  - {key: curl-options, words: [-o, --output]}
  - {key: wget-options, words: [-O, --output-document]}
  - {key: sed-options, words: [-e, -f, --expression]}
  - {key: sudo-options, words: [-g, -u]}
  - {key: env-options, words: [-u]}
  - {key: wrappers, words: [env, exec, nice, nohup, sudo, time, timeout]}
  - {key: built-for-each-index, words: [torch, torchaudio, torchvision]}
  - {key: frameworks, words: [jax, jaxlib, tensorflow, torch, torchaudio, torchvision]}
  - key: needs-numpy
    words: [altair, datasets, decord, diffusers, gradio, gymnasium, h5py, imageio, librosa, matplotlib, ml-dtypes, numba,
            numpy, onnx, onnxruntime, onnxruntime-gpu, opencv-python, opencv-python-headless, pandas, pyarrow,
            pywavelets, qdrant-client, scikit-image, scikit-learn, scipy, seaborn, shapely, soundfile, tensorboard,
            tensorboardx, tifffile, transformers]
  - key: needs-no-numpy
    words: [aiofiles, aiohttp, anthropic, beautifulsoup4, black, boto3, celery, click, cryptography, fastapi, fire, ftfy,
            grpcio, httpx, huggingface-hub, hydra-core, ipykernel, ipython, ipywidgets, jinja2, jupyter, jupyterlab,
            loguru, mypy, nltk, notebook, omegaconf, openai, openpyxl, pipenv, poetry, pre-commit, pydantic,
            pydantic-settings, pytest, redis, requests, rich, sqlalchemy, tiktoken, tokenizers, typer, virtualenv,
            wandb]
  - key: needs-nothing
    words: [certifi, cmake, einops, hf-transfer, joblib, lxml, orjson, packaging, pillow, pip, protobuf, psutil,
            psycopg2-binary, pydub, python-dotenv, python-multipart, pyyaml, regex, ruff, safetensors, sentencepiece,
            setuptools, six, toml, tqdm, typing-extensions, uv, uvicorn, wheel]
