"""A made-up uv.lock with forks by Python and platform, extras that conflict, and groups."""

import random

# With the release for older Pythons and that for newer ones, if they differ.
KNOWN = """numpy 2.0.2 2.2.6, scipy 1.13.1 1.15.3, pandas 2.2.3, scikit-learn 1.6.1 1.7.0, matplotlib 3.9.4 3.10.3,
pillow 11.2.1, protobuf 5.29.5, pyarrow 20.0.0, transformers 4.52.4, tokenizers 0.21.1, huggingface-hub 0.33.0,
datasets 3.6.0, accelerate 1.7.0, peft 0.15.2, diffusers 0.33.1, jax 0.4.30 0.6.1, jaxlib 0.4.30 0.6.1,
ml-dtypes 0.5.1, numba 0.60.0 0.61.2, opencv-python 4.11.0.86, pydantic 2.11.5, setuptools 80.9.0, fsspec 2025.3.0,
networkx 3.2.1 3.5, tensorflow 2.19.0, keras 3.10.0"""
# What those need.
NEEDED = """pydantic-core 2.33.2, typing-extensions 4.14.0, typing-inspection 0.4.1, annotated-types 0.7.0,
requests 2.32.4, packaging 25.0, safetensors 0.5.3, python-dateutil 2.9.0, pytz 2025.2, tzdata 2025.2, joblib 1.5.1,
threadpoolctl 3.6.0, pyyaml 6.0.2, regex 2024.11.6, filelock 3.18.0, tqdm 4.67.1, sympy 1.14.0, jinja2 3.1.6,
psutil 7.0.0, opt-einsum 3.4.0"""
BUILDS = ["cpu", "cu118", "cu126"]
PYTHONS = ["3.10", "3.11", "3.12"]
WHEELS = [
    f"cp3{minor}-cp3{minor}-{platform}"
    for minor in range(9, 14)
    for platform in ("manylinux_2_28_x86_64", "macosx_11_0_arm64", "win_amd64")
]


def edges(items):
    return "[\n" + "".join(f"    {item},\n" for item in items) + "]"


def write_uv_lock(path, megabytes):
    dice = random.Random(1)
    forks = {}

    def depend(name):
        return forks.get(name, [f'{{ name = "{name}" }}'])

    def entry(name, version, dependencies):
        url = f"https://files.example/packages/{dice.getrandbits(256):064x}/{name}-{version}"
        details = f'hash = "sha256:{dice.getrandbits(256):064x}", size = 123456, upload-time = "2025-01-02T03:04:05Z"'
        wheels = edges(f'{{ url = "{url}-{tag}.whl", {details} }}' for tag in WHEELS)
        needed = edges(edge for other in dependencies for edge in depend(other))
        return f'\n[[package]]\nname = "{name}"\nversion = "{version}"\ndependencies = {needed}\nwheels = {wheels}\n'

    known = [words.split() for words in f"{NEEDED},{KNOWN}".split(",")]
    small = [[f"small-{number}", "1.0", *["2.0"] * (number % 10 == 0)] for number in range(megabytes * 198 - 52)]
    names, entries = [], []
    for name, *versions in small + known:
        dependencies = dice.sample(names[-200:], min(4, len(names)))
        entries += [entry(name, version, dependencies) for version in versions]
        if len(versions) == 2:
            python = dice.choice(PYTHONS)
            markers = [f"python_full_version < '{python}'", f"python_full_version >= '{python}'"]
            if name == "networkx":
                markers = ["sys_platform == 'darwin'", "sys_platform != 'darwin'"]
            forks[name] = [
                f'{{ name = "{name}", version = "{version}", marker = "{marker}" }}'
                for version, marker in zip(versions, markers, strict=True)
            ]
        names.append(name)
    entries += [entry("torch", f"2.7.1+{build}", ["networkx", "fsspec", "setuptools"]) for build in BUILDS]
    extras = {build: [f'{{ name = "torch", version = "2.7.1+{build}" }}'] for build in BUILDS}
    extras |= {name: depend(name) for name in ("datasets", "peft", "diffusers", "numba", "opencv-python", "keras")}
    extras |= {"jax": depend("jax") + depend("jaxlib"), "tensorflow": depend("tensorflow")}
    always = [edge for name in names if name not in extras and name != "jaxlib" for edge in depend(name)]
    sides = ", ".join(f'{{ package = "app", extra = "{build}" }}' for build in BUILDS)
    path.write_text(
        f'version = 1\nrequires-python = ">=3.9"\nconflicts = [[{sides}]]\n\n'
        f'[[package]]\nname = "app"\nversion = "0"\nsource = {{ virtual = "." }}\ndependencies = {edges(always)}\n'
        + "\n[package.optional-dependencies]\n"
        + "".join(f"{name} = {edges(items)}\n" for name, items in extras.items())
        + "".join(entries)
    )
    return path
