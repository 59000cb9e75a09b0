# Names whose meaning the import simulation computes itself. Each key is a model in probes/imports/models/.
source: >-
  The library reference of Python 3.13; the source of packaging 25, importlib-metadata 8, lazy-loader 0.4,
  python-dotenv 1.1 and transformers 5.27
rows:
  - {key: version-info, names: [sys.version_info]}
  - {key: builtin-module-names, names: [sys.builtin_module_names]}
  - {key: platform, names: [sys.platform]}
  - {key: os-name, names: [os.name]}
  - key: platform-function
    names: [platform.system, platform.machine, platform.python_version, platform.python_implementation]
  - {key: "false", names: [typing.TYPE_CHECKING, typing_extensions.TYPE_CHECKING]}
  - {key: modules, names: [sys.modules]}
  - {key: import-path, names: [sys.path]}
  - {key: add-folder, names: [site.addsitedir]}
  - {key: import-hooks, names: [sys.meta_path, sys.path_hooks]}
  - {key: variables, names: [os.environ]}
  - {key: getenv, names: [os.getenv]}
  - {key: set-variables, names: [dotenv.main.load_dotenv]}
  - {key: exit, names: [sys.exit]}
  # Bases and metaclasses that leave a class's constructor alone.
  - {key: object, names: [abc.ABC, abc.ABCMeta, typing.Generic]}
  - {key: ModuleType, names: [types.ModuleType]}
  - {key: import-module, names: [importlib.import_module]}
  - {key: find-spec, names: [importlib.util.find_spec]}
  - {key: installed-version, names: [importlib.metadata.version, importlib_metadata.version]}
  - {key: parse-version, names: [packaging.version.parse, packaging.version.Version]}
  - key: path
    names: [posixpath.join, posixpath.dirname, posixpath.abspath, posixpath.normpath, posixpath.realpath, ntpath.join,
            ntpath.dirname, ntpath.abspath, ntpath.normpath, ntpath.realpath, pathlib.Path]
  - {key: base-name, names: [posixpath.basename, ntpath.basename]}
  - {key: list-folder, names: [os.listdir]}
  - {key: regex, names: [re.compile, re.escape, re.match, re.search, re.fullmatch, re.findall]}
  - {key: comparison, names: [operator.lt, operator.le, operator.eq, operator.ne, operator.ge, operator.gt]}
  - {key: chain, names: [itertools.chain]}
  - key: transparent-decorator
    names: [functools.lru_cache, functools.cache, functools.total_ordering, typing.final, typing.no_type_check]
  - {key: cast, names: [typing.cast]}
  - {key: wraps, names: [functools.wraps]}
  - {key: dataclass, names: [dataclasses.dataclass]}
  - {key: attach-stub, names: [lazy_loader.attach_stub]}
  - {key: import-structure, names: [transformers.utils.import_utils.define_import_structure]}
