"""Made-up inputs at two sizes, to show that time and memory grow no faster than they do."""

import random
import subprocess
import sys

REPORT = """\
### System Info
- `transformers` version: 4.44.2
- Platform: Linux-5.15.0-119-generic-x86_64-with-glibc2.35
- Python version: 3.11.9
- PyTorch version (GPU?): 2.4.0+cu121 (True)
- GPU type: NVIDIA A100-SXM4-80GB

### Reproduction
It worked with numpy 1.26.4, but since I upgraded to numpy 2.1.0 with pandas 2.0.3 my script stops at once:

```
Traceback (most recent call last):
  File "/home/someone/train.py", line 3, in <module>
    import pandas as pd
  File "/home/someone/.venv/lib/python3.11/site-packages/pandas/__init__.py", line 22, in <module>
    from pandas.compat import is_numpy_dev as _is_numpy_dev
  File "pandas/_libs/interval.pyx", line 1, in init pandas._libs.interval
ValueError: numpy.dtype size changed, may indicate binary incompatibility. Expected 96 from C header, got 88
```
"""


def write_log(path, megabytes):
    """Progress lines, a repeated warning, and samples of which no two are alike. The error is in the middle."""
    dice = random.Random(1)
    words = ["".join(dice.choices("etaoinshrdlu", k=dice.randint(2, 9))) for _ in range(5000)]
    with path.open("w") as log:
        for half in (1, 2):
            while log.tell() < half * megabytes * 500_000:
                step = log.tell()
                log.write(
                    f"2026-01-02 03:04:05,678 INFO step {step} loss={dice.random():.4f} lr=1.0e-04 tokens/s=51234\n" * 8
                    + "/env/lib/python3.11/site-packages/torch/utils/checkpoint.py:90: UserWarning: no gradient\n"
                    + f"sample: {' '.join(dice.choices(words, k=20))}\n"
                )
            log.write(REPORT.split("```")[1] if half == 1 else "")
    return path


def write_packages(prefix, count):
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", prefix], check=True)
    site = next(prefix.glob("lib/*/site-packages"))
    for number in range(count):
        info = site / f"p{number}-1.0.dist-info"
        info.mkdir()
        needs = "".join(f"Requires-Dist: p{(number * k) % count}>=1\n" for k in range(5))
        (info / "METADATA").write_text(f"Name: p{number}\nVersion: 1.0\n{needs}")
        (info / "RECORD").write_text("".join(f"p{number}/m{k}.py,sha256={'x' * 43},10\n" for k in range(100)))
    return prefix


def write_source(prefix, megabytes):
    """Packages of 1 MB, whose modules are shaped as a library's are: mostly bodies and docstrings."""
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", prefix], check=True)
    site = next(prefix.glob("lib/*/site-packages"))
    body = '    """' + "Words about it. " * 20 + '"""\n' + "    total = max(size, len(str(size)), key=abs) + 1\n" * 12
    for number in range(megabytes):
        (site / f"p{number}").mkdir()
        (site / f"p{number}-1.0.dist-info").mkdir()
        (site / f"p{number}-1.0.dist-info/METADATA").write_text(f"Name: p{number}\nVersion: 1.0\n")
        (site / f"p{number}/__init__.py").write_text("".join(f"from .m{k} import *\n" for k in range(50)))
        for k in range(50):
            functions = (f"def f{number}_{k}_{i}(size: int = 1, sep=os.sep) -> int:\n{body}" for i in range(20))
            (site / f"p{number}/m{k}.py").write_text("import os\n" + "".join(functions))
    return prefix


def write_rules(folder, count):
    folder.mkdir()
    for number in range(count):
        (folder / f"r{number}.yaml").write_text(
            f"id: r{number}\ntitle: t\nseverity: error\nwhen: [p{number} <2]\nlog:\n  - regex: 'no {number} \\w+'\n"
        )
    return folder
