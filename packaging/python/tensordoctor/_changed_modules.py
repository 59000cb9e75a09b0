"""Finds the imported packages whose files may have been replaced since.

Python does not record when it imported a module. A file that is newer than the process is only a suspect, since
installing a package and then importing it is fine.
"""

import os
import sys
import time

ModuleType = type(sys)

# Each package's file, as it was when we first saw it imported.
_first_seen: "dict[str, tuple[int, int, int] | None]" = {}


def identity_of(path: str) -> "tuple[int, int, int] | None":
    """None if the file is gone."""
    try:
        status = os.stat(path)
    except FileNotFoundError:
        return None
    except OSError:  # as for a module in a zip file
        return 0, 0, 0
    return status.st_ino, status.st_mtime_ns, status.st_size


def is_newer_than_process(path: str) -> bool:
    """Installers may keep a file's modification time, but cannot keep the time at which its status changed."""
    return os.path.exists(path) and os.stat(path).st_ctime > _started


def process_start() -> float:
    """Where the system does not say, the present moment stands in."""
    try:
        with open("/proc/self/stat", "rb") as stat, open("/proc/uptime", "rb") as uptime:
            ticks = int(stat.read().rpartition(b")")[2].split()[19])
            return time.time() - float(uptime.read().split()[0]) + ticks / os.sysconf("SC_CLK_TCK")
    except OSError:
        return time.time()


_started = process_start()


def namespace_of(module: object) -> "dict[str, object]":
    """Any other way to ask would make a lazy module load itself."""
    return object.__getattribute__(module, "__dict__") if issubclass(type(module), ModuleType) else {}


def file_of(module: object) -> str:
    path = namespace_of(module).get("__file__")
    return path if isinstance(path, str) and os.path.isabs(path) else ""


def imported_packages() -> "dict[str, str]":
    files = {name: file_of(module) for name, module in sys.modules.copy().items() if "." not in name}
    return {name: path for name, path in files.items() if path}


def note_imports(*_event: object) -> None:
    """From now on, any change to a package that is imported by now is noticed."""
    for path in imported_packages().values():
        if path not in _first_seen:
            _first_seen[path] = identity_of(path)


def source_of(module: object) -> str:
    path = file_of(module)
    if not path.endswith(".py"):
        return ""
    try:
        with open(path, encoding="utf-8", errors="replace") as source:
            return source.read()
    except OSError:
        return ""


def outdated_version(name: str) -> str:
    """The package's __version__, unless one of its files still says so: some differ from their metadata for good."""
    version = namespace_of(sys.modules.get(name)).get("__version__")
    if not isinstance(version, str):
        return ""
    for other, module in sys.modules.copy().items():
        if other.partition(".")[0] == name and any(value is version for value in list(namespace_of(module).values())):
            source = source_of(module)
            if f'"{version}"' in source or f"'{version}'" in source:
                return ""
    return str(version)


def defines_missing_name(name: str, error: "BaseException | None") -> bool:
    """Whether the error misses a name in one of the package's modules, which that module's file defines."""
    if not isinstance(error, (ImportError, AttributeError)):
        return False
    import re

    found = re.match(r"cannot import name '(?P<name>\w+)' from '(?P<module>[\w.]+)'", str(error)) or re.match(
        r"module '(?P<module>[\w.]+)' has no attribute '(?P<name>\w+)'", str(error)
    )
    if not found or found["module"].partition(".")[0] != name:
        return False
    source = source_of(sys.modules.get(found["module"]))
    is_defined = re.search(rf"^(?:(?:def|class) {found['name']}\b|{found['name']} =)", source, re.MULTILINE)
    return bool(is_defined) and not re.search(rf"^\s*del\b.*\b{found['name']}\b", source, re.MULTILINE)


def changed_modules(error: "BaseException | None") -> "list[dict[str, object]]":
    changed: list[dict[str, object]] = []
    for name, path in imported_packages().items():
        identity = identity_of(path)
        is_replaced = identity is None or _first_seen.setdefault(path, identity) != identity
        if is_replaced or is_newer_than_process(path):
            is_replaced = is_replaced or defines_missing_name(name, error)
            changed.append({"name": name, "version": outdated_version(name), "replaced": is_replaced})
    return changed
