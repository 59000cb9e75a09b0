"""The time that `plan` takes beyond its installer's, which a wrapper around uv measures."""

import os
import shutil
import statistics
import subprocess
import time

TIMED_UV = """#!/bin/bash
start=$EPOCHREALTIME
{uv} "$@"
status=$?
echo "$start $EPOCHREALTIME" >>{log}
exit $status
"""
A100 = ["--assume", "gpu=A100", "--assume", "driver.version=580"]
AIM = 1000


def beyond_the_installer(doctor, folder, large):
    """`large` is a real install. The plans need a package index, and none needs PyTorch's."""
    folder.mkdir()
    log = folder / "times"
    (folder / "uv").write_text(TIMED_UV.format(uv=shutil.which("uv"), log=log))
    (folder / "uv").chmod(0o755)
    variables = {**os.environ, "PATH": f"{folder}:{os.environ['PATH']}", "LC_ALL": "C"}
    new = ["--new", folder / "new"]
    for name, options in {
        "`gensim==4.3.2`, new": ["gensim==4.3.2", *new],
        "`torch torchvision`, new": ["torch", "torchvision", *A100, *new],
        "`vllm`, new": ["vllm", *A100, *new],
        "`jax`, in the large install": ["jax", *A100, "--python", large],
    }.items():
        runs = []
        for _ in range(5):
            log.write_text("")
            start = time.perf_counter()
            subprocess.run([doctor, "plan", *options], env=variables, capture_output=True, check=True)
            whole = time.perf_counter() - start
            calls = [float(end) - float(begin) for begin, end in map(str.split, log.read_text().splitlines())]
            runs.append((1000 * sum(calls), 1000 * (whole - sum(calls))))
        yield name, len(calls), *map(statistics.median, zip(*runs, strict=True)), AIM
