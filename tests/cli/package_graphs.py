"""Seeded, made-up pairs of packages, on which the import simulation is held to the real interpreter."""

import random
import sys
from textwrap import indent

NAMES = ["alpha", "beta", "gamma", "delta", "_hidden"]
MODULES = ["one", "two", "three"]
DECIDED = [
    f"sys.version_info >= (3, {sys.version_info[1]})",
    f"sys.version_info[:2] < (3, {sys.version_info[1]})",
    "sys.platform == 'win32'",
    "sys.platform.startswith('linux') and os.name != 'nt'",
    "typing.TYPE_CHECKING",
    "not typing.TYPE_CHECKING",
    "__name__ == '__main__'",
    "importlib.util.find_spec('absent') is None",
    "importlib.util.find_spec('absent')",
]
# The simulation cannot know these.
OPAQUE = ["os.getpid() > 0", "os.getpid() < 0"]

DEFINITIONS = [
    "{name} = 1",
    "{name}, other = 1, 2",
    "def {name}(size=1, *, fast=False): return size",
    "def {name}(size=1, **more): return size",
    "class {name}:\n    def __init__(self, size=1): pass",
    "@dataclasses.dataclass\nclass {name}:\n    size: int = 1",
    "for each in ('{name}', 'other'):\n    globals()[each] = 1",
    "globals().update({{'{name}': 1}})",
    "setattr(sys.modules[__name__], '{name}', 1)",
    "def __getattr__(key):\n    if key == '{name}':\n        return 1\n    raise AttributeError(key)",
    "__all__ = [key for key in dir() if key.startswith('{name[0]}')]",
    "{name} = 1\n__all__ = ['{name}']",
    "{name} = 1\ndel {name}",
]
HIDDEN_DEFINITIONS = [
    "class Setup:\n    def run(self):\n        globals()['{name}'] = 1\nSetup().run()",
    "class Setup:\n    def __init__(self):\n        global {name}\n        {name} = 1\nSetup()",
    "this = sys.modules[__name__]\nclass Setup:\n    def run(self, key):\n"
    "        setattr(this, key, 1)\nSetup().run('{name}')",
    "exec('{name} = 1')",
    "globals()['{name}'.swapcase().swapcase()] = 1",
    "vars().update(zip(['{name}'], [1]))",
    "def export(item):\n    sys.modules[item.__module__].{name} = item\n    return item\n@export\ndef other(): pass",
    "def define(key):\n    sys._getframe(1).f_globals[key] = 1\ndefine('{name}')",
    "__all__ = []\ndef public(item):\n    __all__.append(item.__name__)\n    return item\n@public\ndef {name}(): pass",
    "sys.modules[__name__ + '.{name}'] = {name} = types.ModuleType('{name}')",
    "class Lazy(types.ModuleType):\n    {name} = property(lambda self: 1)\nsys.modules[__name__].__class__ = Lazy",
    "list(map(lambda key: globals().__setitem__(key, 1), ['{name}']))",
]
USES = [
    "import {module}",
    "import absent",
    "import {package}.absent",
    "from {module} import {name}",
    "from {package} import {child}",
    "from {module} import *",
    "import {module} as used\nused.{name}",
    "import {module} as used\nclass User:\n    field = used.{name}",
    "import {module} as used\ndef user(first=used.{name}): pass",
    "import {module} as used\ndef user(first: used.{name}): pass",
    "import {module} as used\ndef user():\n    return used.{name}\nuser()",
    "import {module} as used\ndef never():\n    return used.{name}",
    "import {module} as used\nif hasattr(used, '{name}'):\n    used.{name}",
    "import {module} as used\ngetattr(used, '{name}', None)",
    "importlib.import_module('{module}').{name}",
    "import {module} as used\nused.make({keyword}=2)",
    "import {module} as used\nused.Made({keyword}=2)",
    "import {package}\nif tuple(map(int, {package}.__version__.split('.'))) < (2, {digit}):\n"
    "    raise RuntimeError('too old')",
    "if importlib.metadata.version('{package}').startswith('2.{digit}'):\n    raise ImportError('refused')",
]
GUARDS = [
    "if {test}:\n{first}",
    "if {test}:\n{first}\nelse:\n{second}",
    "try:\n{first}\nexcept ImportError:\n{second}",
    "try:\n{first}\nexcept (AttributeError, ModuleNotFoundError):\n    pass\nelse:\n{second}",
    "try:\n{first}\nexcept Exception as error:\n    raise RuntimeError('wrapped') from error",
    "try:\n{first}\nexcept ImportError:\n    raise",
    "try:\n{first}\nfinally:\n    other = 1",
    "for each in (1, 2):\n{first}\n    if each == 1:\n        break",
]
HIDDEN_GUARDS = [
    "with contextlib.suppress(ImportError, AttributeError):\n{first}",
    "try:\n    int(os.sep)\n{first}\nexcept ValueError:\n{second}",
    "for each in os.sep * 0:\n{first}",
    "while os.getpid() < 0:\n{first}",
]
HEAD = "import contextlib, dataclasses, importlib.metadata, importlib.util, os, sys, types, typing\n"
BASE = (
    "def make(size=1, *, fast=False): pass\nclass Base:\n    def __init__(self, size=1): pass\nclass Made(Base): pass\n"
)


class Pair:
    """A library, and a package that uses it. With `opaque`, parts of them are beyond any reading of the source."""

    def __init__(self, seed, opaque):
        self.dice = random.Random(seed)
        self.opaque = opaque
        self.library, self.user = f"library{seed}", f"user{seed}"
        self.files = {}
        for index, module in enumerate(MODULES):
            self.files[f"{self.library}/{module}.py"] = HEAD + BASE + self.block(5, 0.1, MODULES[:index])
        self.files[f"{self.library}/__init__.py"] = f"{HEAD}{BASE}__version__ = '2.4'\n{self.block(5, 0.2, MODULES)}"
        self.user_files = {f"{self.user}/__init__.py": HEAD + self.block(2, 0.9, [*MODULES, ""])}

    def choose(self, plain, hidden):
        return self.dice.choice(hidden if self.opaque and self.dice.random() < 0.4 else plain)

    def block(self, count, share_of_uses, modules, depth=0):
        return "".join(self.statement(share_of_uses, modules, depth) + "\n" for _ in range(count))

    def statement(self, share_of_uses, modules, depth):
        dice = self.dice
        if depth < 2 and dice.random() < 0.3:
            first, second = (indent(self.block(1, share_of_uses, modules, depth + 1), "    ").rstrip() for _ in "12")
            return self.choose(GUARDS, HIDDEN_GUARDS).format(
                test=self.choose(DECIDED, OPAQUE), first=first, second=second
            )
        if not modules or dice.random() > share_of_uses:
            # In a `try`, what cannot be computed may have raised.
            plain = [text for text in DEFINITIONS if depth == 0 or "dir()" not in text]
            return self.choose(plain, HIDDEN_DEFINITIONS).format(name=dice.choice(NAMES))
        # The library does not ask its own half-imported top level for anything.
        uses = USES if "" in modules else [use for use in USES if "{package}" not in use]
        return dice.choice(uses).format(
            package=self.library,
            module=f"{self.library}.{dice.choice(modules)}".rstrip("."),
            child=dice.choice([*MODULES, "absent"]),
            name=dice.choice(NAMES),
            keyword=dice.choice(["size", "fast", "slow"]),
            digit=dice.randrange(8),
        )


# Prints, for each package, the type of its import's exception, and the message, file and line of the first cause.
TRUTH = """
import contextlib, dataclasses, importlib.metadata, json, os, sys, traceback
for name in sys.argv[1:]:
    if os.fork() == 0:
        result = None
        try:
            __import__(name)
        except Exception as error:
            cause = error
            while cause.__cause__:
                cause = cause.__cause__
            frames = [f for f in traceback.extract_tb(cause.__traceback__) if "site-packages" in f.filename]
            places = [f"{frame.filename}:{frame.lineno}" for frame in frames if frame.name != "__getattr__"]
            result = {"type": type(error).__name__, "message": str(cause), "place": places[-1]}
        print(json.dumps([name, result]), flush=True)
        os._exit(0)
    os.wait()
"""
