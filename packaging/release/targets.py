"""The systems that releases are built for, and the toolchain of each."""

import dataclasses
import importlib.util
import platform
import shlex
import shutil
from pathlib import Path


@dataclasses.dataclass(frozen=True)
class Target:
    system: str  # as CMake names it
    machine: str
    wheel_tag: str
    zig: str = ""  # zig's name for it; without one, mingw-w64 builds it
    debian: str = ""

    @property
    def name(self) -> str:
        return f"{self.system.lower().replace('darwin', 'macos')}-{self.machine}"

    @property
    def program(self) -> str:
        return "tensordoctor.exe" if self.system == "Windows" else "tensordoctor"

    @property
    def is_native(self) -> bool:
        machine = platform.machine().lower().replace("amd64", "x86_64").replace("arm64", "aarch64")
        return (self.system, self.machine) == (platform.system(), machine)


TARGETS = {
    target.name: target
    for target in [
        Target("Linux", "x86_64", "manylinux_2_17_x86_64.manylinux2014_x86_64", "x86_64-linux-gnu.2.17", "amd64"),
        Target("Linux", "aarch64", "manylinux_2_17_aarch64.manylinux2014_aarch64", "aarch64-linux-gnu.2.17", "arm64"),
        Target("Darwin", "aarch64", "macosx_11_0_arm64", "aarch64-macos.11.0"),
        Target("Darwin", "x86_64", "macosx_11_0_x86_64", "x86_64-macos.11.0"),
        Target("Windows", "x86_64", "win_amd64"),
    ]
}


def zig_folder() -> Path:
    spec = importlib.util.find_spec("ziglang")
    if spec is None or spec.origin is None:
        raise SystemExit("ziglang is not installed; 'make package' sees to that")
    return Path(spec.origin).parent


def zig_tools(target: Target, folder: Path) -> dict[str, str]:
    """CMake wants each tool to be one file."""
    tools = {}
    aim = f"-target {target.zig} -mcpu=baseline -g0"
    for name, words in [
        ("C_COMPILER", f"cc {aim}"),
        ("CXX_COMPILER", f"c++ {aim}"),
        ("AR", "ar"),
        ("RANLIB", "ranlib"),
    ]:
        script = folder / f"zig-{words.split()[0]}"
        script.write_text(f'#!/bin/sh\nexec {shlex.quote(str(zig_folder() / "zig"))} {words} "$@"\n')
        script.chmod(0o755)
        tools[f"CMAKE_{name}"] = str(script)
    return tools


def mingw_tool(name: str) -> str:
    """Debian's has two thread models, and only the posix one has std::thread."""
    for spelling in (f"x86_64-w64-mingw32-{name}-posix", f"x86_64-w64-mingw32-{name}", name):
        if path := shutil.which(spelling):
            return Path(path).as_posix()
    raise SystemExit(f"mingw-w64's {name} is not on PATH")


def cmake_settings(target: Target, folder: Path) -> dict[str, str]:
    settings = {"CMAKE_EXE_LINKER_FLAGS": "-s", "CMAKE_STRIP": "", "CMAKE_LINK_DEPENDS_USE_LINKER": "OFF"}
    if not target.is_native:
        settings |= {"CMAKE_SYSTEM_NAME": target.system, "CMAKE_SYSTEM_PROCESSOR": target.machine}
    if target.system == "Linux":
        settings |= {"CMAKE_POSITION_INDEPENDENT_CODE": "ON", "CMAKE_EXE_LINKER_FLAGS": "-s -pie"}
    if target.system == "Darwin":
        # CMake insists on one, though only shared libraries need it.
        settings["CMAKE_INSTALL_NAME_TOOL"] = "true"
    if target.zig:
        return settings | zig_tools(target, folder)
    tools = {"C": "gcc", "CXX": "g++", "RC": "windres"}
    return settings | {f"CMAKE_{language}_COMPILER": mingw_tool(name) for language, name in tools.items()}


def runtime_licenses(target: Target) -> dict[str, Path]:
    """Of what the toolchain itself links in. GCC's runtime asks for no notice."""
    if target.zig:
        return {"libc++.txt": zig_folder() / "lib/libcxx/LICENSE.TXT", "zig.txt": zig_folder() / "LICENSE"}
    return {"mingw-w64.txt": zig_folder() / "lib/libc/mingw/COPYING"}
