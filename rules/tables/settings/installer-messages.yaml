# What pip, uv, Poetry and conda print. The key is the kind of message.
#
# A `regex` sees the log as one line: one space between words, and no prefixes, backticks or asterisks in pairs.
#   {name} {version}   a package's name; a version
#   {extras}           nothing, or [extras] and uv's {marker}
#   {ranges}           uv's list of a package's ranges, from after the first name: ">=1,<2 kit>2,<3"
#   {range}            nothing, or specifiers such as ">=1,<2" and "<2 and >=1"
# `holds` names its groups in order, from: package, range, asker, asker-range, value, here. `value` is that field's default.
# Where rows of one kind match the same name, the first counts.
source:
  - the output of pip 20.3, 23.2 and 26.3 and of uv 0.4 and 0.13
  - Poetry's mixology/incompatibility.py
  - the output of other releases, conda and build tools, as found in public bug reports
rows:
  # A log that holds none of these is not read.
  - key: sign
    value: [satisfies the requirement, No matching distribution, conflict is caused, The user requested, conflicting dependencies,
            requires a different Python, but the running Python,
            No solution found, we can conclude, "can't be installed because", only has wheels, has no wheels, "project's Python requirement",
            solving failed, "So, because", Unable to find installation candidates, supporting PEP 517, "project's supported Python",
            while solving, Could not solve for, UnsatisfiableError, PackagesNotFoundError, ResolvePackageNotFound,
            subprocess-exited-with-error, did not run successfully, Failed building, Failed to build, Failed to download and build,
            Could not build wheels, Command errored out, failed with error code, metadata-generation-failed, ... error,
            "with status 'error'", Running setup.py install, "Cannot import 'setuptools", build backend returned, declare it as a build,
            Backend subprocess exited, ChefBuildError, <pip-setuptools-caller>, _for_build_wheel, _for_build_editable,
            "lines of output]", is not a supported wheel, incompatible with the current platform]

  # The installer turns to a package. value: `local` for a folder or URL, `requirement` where the range is as asked,
  # `collected` where its source is not said.
  - {key: considers, regex: 'Collecting |Obtaining file:|Processing (?:[./]|\w:\\)'}
  - {key: considers, value: local, holds: [package], regex: 'Collecting https?://\S*/([A-Za-z][\w-]*)/archive/'}
  - {key: considers, value: collected, holds: [package], regex: '(?:Building wheels for|Installing) collected packages:(?: ({name}) )?'}
  - {key: considers, value: local, holds: [package], regex: 'Collecting ({name}){extras} ?(?:@|from (?:git\+|https?:|file:))'}
  - {key: considers, value: local, holds: [package], regex: '(?:Obtaining |Processing |Collecting git\+)\S*[/\\]([A-Za-z][\w-]*)(?:\.git)?(?:[@#]\S+|/)? '}
  - {key: considers, value: local, holds: [package], regex: 'Obtaining ({name}) from '}
  - key: considers
    value: requirement
    holds: [package, range, asker]
    regex: 'Collecting ({name}){extras}({range})(?: \(from (?:({name})|-)|;| (?:Downloading|Using|Obtaining|File was|Preparing|Installing build|Getting|\.\.\.) )'
  - {key: considers, holds: [package, range], regex: ' (?:Downloading|cached|Processing) (?:\S*[/\\])?({name})-({version})\.(?:tar\.gz|tar\.bz2|zip)'}

  # value: the releases, as name-version.
  - {key: installed, holds: [value], regex: 'Successfully installed((?: {name}-{version})+)'}
  - {key: installed, holds: [package], regex: ' \+ ({name})=={version}'}

  # The user asked for one package. It counts only where the installer's own words name none.
  - {key: command, holds: [package, range], regex: 'pip3? install (?:(?:-U|--upgrade|--user|--no-[\w-]+) )*["'']?({name}){extras}({range})["'']? '}

  # A resolver's explanation starts.
  - {key: unsolvable, installer: pip, regex: 'The conflict is caused by|Package ''[^'' ]+'' requires a different Python|requires Python ''[^'']+'' but the running'}
  - {key: unsolvable, installer: uv, regex: 'No solution found when resolving|[Dd]istribution {name}=={version} @ |interpreter resolved to Python|request from \S+ resolved to Python'}
  - {key: unsolvable, installer: poetry, regex: 'The current project''s (?:supported )?Python (?:range|requirement)|Unable to find installation candidates'}
  - {key: unsolvable, installer: conda, regex: 'Encountered problems while solving|PackagesNotFoundError|ResolvePackageNotFound'}

  # A requirement. Without an asker it is the user's.
  - {key: needs, installer: pip, holds: [package, range], regex: 'The user requested (?:\(constraint\) )?({name}){extras}({range})'}
  - {key: needs, installer: pip, holds: [asker, asker-range, package, range], regex: ' ({name}){extras} ({version}) depends on ({name}){extras}({range})'}
  - {key: needs, installer: poetry, holds: [package, range], regex: '(?:ecause|and) {name} depends on (?:both )?({name}){extras} \(([^)]*)\)'}
  - {key: needs, installer: poetry, holds: [package, range], regex: 'ecause {name} depends on both {name}{extras} \([^)]*\) and ({name}){extras} \(([^)]*)\)'}
  - {key: needs, installer: poetry, holds: [asker, asker-range, package, range], regex: ' ({name}){extras} \(([^)]*)\) which (?:depends on|requires) ({name}){extras} \(([^)]*)\)'}
  - {key: needs, installer: poetry, holds: [asker, asker-range, package, range], regex: ' ({name}){extras} \(([^)]*)\)(?: @ \S+)? (?:depends on|requires) (?:both )?({name}){extras} \(([^)]*)\)'}
  - {key: needs, installer: poetry, holds: [asker, package, range], regex: 'every version of ({name}){extras} (?:depends on|requires) ({name}){extras} \(([^)]*)\)'}
  - {key: needs, installer: uv, holds: [package, range], regex: '(?:you require|your (?:project|workspace) (?:depends on|requires)) ({name}){extras}({range})'}
  - key: needs
    installer: uv
    holds: [package, range]
    regex: '(?:you require|your (?:project|workspace) (?:depends on|requires)) {name}{extras}{range} and ({name}){extras}({range}), we can'
  - {key: needs, holds: [asker, asker-range, package, range], regex: ' ({name}){extras} \(v({version})\) which depends on ({name}){extras}({range})'}
  - {key: needs, installer: uv, holds: [package, range], regex: '(?:you require|your (?:project|workspace) (?:depends on|requires)) one of: ({name}){extras}({ranges})'}
  - {key: needs, installer: uv, holds: [asker, asker-range, package, range], regex: ' ({name}){extras}({range}) depends? on one of: ({name}){extras}({ranges})'}
  - {key: needs, holds: [asker, asker-range, package, range], regex: ' ({name}){extras}({range})(?: \(v{version}\))? depends? on ({name}){extras}({range})'}
  - key: needs
    installer: uv
    holds: [asker, asker-range, package, range]
    regex: ' ({name}){extras}({range}) depends? on {name}{extras}{range} and ({name}){extras}({range}), we can'
  - key: needs
    installer: conda
    holds: [asker, asker-range, package, range]
    regex: 'package ({name})-({version})-\S+ requires ({name}) ?({range}|\d[\w.*]*)[^,]*, but none of'

  # Two of the user's requirements, where the installer does not name the package that they disagree on.
  - key: incompatible
    installer: conda
    holds: [asker, asker-range, package, range]
    regex: 'packages are incompatible \S+ ({name}) ?(=?\d[\w.*]*|{range}).*? ({name}) ?(=?\d[\w.*]*|{range})(?: \S*\*\S*)? is (?:not |un)installable because'
  - key: incompatible
    installer: conda
    holds: [asker, asker-range, package, range]
    regex: 'Specifications: - ({name})(={1,2}\d[\w.]*)? -> python\[[^\]]*\] Your python: (?:\S+::)?(python)(={1,2}\d[\d.]*)'
  - key: incompatible
    installer: pip
    holds: [asker, asker-range, package, range]
    regex: 'Cannot install ({name}){extras}({range}) and ({name}){extras}({range}) because these'

  # The requirements are a project's own.
  - {key: in-project, regex: 'your (?:project|workspace)(?:''s| depends| requires)|uv (?:sync|lock|add) |Creating virtual environment at|=={version} @ registry\+'}

  # value: the Pythons that the package takes. here: the one in use.
  - {key: needs-python, installer: pip, holds: [package, here, value], regex: ' ''({name})'' requires a different Python: ({version}) not in ''([^'']+)'''}
  - {key: needs-python, installer: pip, holds: [value, here], regex: 'Python ''([^'']+)'' but the running Python is ({version})'}
  - {key: needs-python, holds: [package, range, value], regex: ' ({name}){extras} \(([^)]*)\) (?:which )?requires Python ({range})'}
  - {key: needs-python, holds: [package, range, value], regex: ' ({name}){extras}({range}) (?:depends? on|requires?) Python ?({range})[, ]'}
  - {key: needs-python, installer: uv, holds: [value, package], regex: 'satisfy Python({range}) and (?:you require|your project depends on) ({name})'}
  - {key: needs-python, installer: uv, holds: [here, value], regex: ' ({version}), which (?:is )?incompatible with the (?:project|script)''s Python requirement: ({range})'}
  - {key: needs-python, installer: conda, holds: [package, range, value], regex: 'package ({name})-({version})-\S+ requires python ({range}), but none of'}
  - {key: python-here, holds: [value], regex: 'the (?:current|requested) Python version \(({version})\)'}
  - {key: python-range, holds: [value], regex: '(?:the requested Python version|project''s supported Python range|project''s Python requirement) \(([<>=~][^)]*)\)'}
  - {key: python-range, holds: [value], regex: 'for split \((?:markers: )?python_full_version (>= ''[\d.]+)'}
  - {key: skipped-for-python, installer: pip, holds: [range, value], regex: ' ({version}) Requires-Python ({range})'}

  # value: the versions that are on offer.
  - key: not-offered
    installer: pip
    holds: [package, range, asker, value]
    regex: 'satisfies the requirement ({name}){extras}({range})(?:;[^(]{0,200})?(?: \(from (?:({name})(?:(?:[=<>!~\[;,]|->)[^)]*)?|-[^)]*)\)\)?)?(?: \(from versions: ?([\w.+!, -]*)\))?'
  - {key: not-offered, installer: pip, holds: [package, range], regex: 'No matching distribution found(?: for ({name}){extras}({range}))?'}
  - {key: not-offered, installer: uv, holds: [package, range], regex: 'there (?:is no version|are no versions) of ({name}){extras}({range})'}
  - {key: not-offered, installer: uv, holds: [package], value: none, regex: ' ({name}){extras} was not found in the (?:package registry|provided package locations)'}
  - {key: not-offered, installer: poetry, holds: [package, range], regex: ' ({name}){extras} \(([^)]*)\) which doesn''t match any versions'}
  - {key: not-offered, installer: conda, holds: [package, range], regex: 'nothing provides requested ({name}) ?({range}|\d[\w.]*)'}
  - {key: not-offered, installer: conda, holds: [package, range, asker, asker-range], regex: 'nothing provides ({name}) ?({range}|\d[\w.*]*)(?: \S+)? needed by ({name})-({version})-'}
  - {key: not-offered, installer: conda, holds: [package, range], regex: ' ({name}) ?({range}|=?\d[\w.*]*)(?: \S+)? does not exist \(perhaps'}
  - {key: not-offered, installer: conda, holds: [package, range], regex: '(?:current channels|ResolvePackageNotFound): - (?:[\w/-]+::)?({name}) ?(={0,2}\d[\w.]*)?'}
  - {key: only-offered, installer: uv, holds: [package, range], regex: 'only (?:the following versions of )?({name}){extras}({range}) (?:is|are) available'}
  - {key: yanked, installer: pip, holds: [value], regex: 'Ignored the following yanked versions: ({version}(?:, {version})*)'}
  - {key: yanked, installer: uv, holds: [package, range], regex: ' ({name}){extras}({range}) was yanked'}
  - {key: first-index-only, installer: uv, holds: [package], regex: ' ({name}) was found on \S+ but not at the requested version'}
  - {key: invalid-metadata, holds: [package], regex: 'Ignoring version {version} of ({name}) since it has invalid metadata'}
  - {key: unreachable, regex: 'Retrying \(Retry\(total=0|Could not fetch URL|could not be queried due to'}

  # here: this machine's tag. value: `Python` or `platform`; in wheel-tags, those of the wheels that exist.
  - key: no-wheel
    installer: uv
    holds: [package, range, value, here]
    regex: ' ({name}){extras}({range}) (?:has|have|is unusable because) no wheels (?:are available )?with a matching (Python|platform)(?:[ A-Za-z]* \(e\.g\., (\w+)\))?'
  - {key: no-wheel, installer: uv, holds: [package, range], regex: ' ({name})(=={version}) @ \S+ can''t be installed because (?:it doesn''t have|it has neither|the binary)'}
  - {key: no-wheel, installer: uv, holds: [package, range], regex: ' ({name}){extras}({range}) (?:has|have) no usable wheels'}
  - {key: no-wheel, installer: poetry, holds: [package, range], regex: 'installation candidates for ({name}) \(({version})\)'}
  - key: wheel-tags
    installer: uv
    holds: [here, package, range, value]
    regex: '\((\w+)\), but (?:we only found wheels for )?({name})(?: \(v({version})\))? (?:only has wheels )?(?:for|with) the following [A-Za-z ]+: (\w+(?:, \w+)*)'
  - {key: wheel-tags, installer: uv, holds: [package, range, value], regex: 'Wheels are available for ({name})(?: \(v({version})\))? (?:on|with) the following [A-Za-z ]+: (\w+(?:, \w+)*)'}

  # One wheel was named by its file. value: its tags.
  - {key: wheel-file, installer: pip, holds: [package, range, value], regex: '([A-Za-z][\w.]*)-({version})-(?:\d\w*-)?([\w.]+-\w+-[\w.]+)\.whl is not a supported wheel'}
  - key: wheel-file
    installer: uv
    holds: [package, range, value]
    regex: 'incompatible with the current platform: (?:\S*[/\\])?([A-Za-z][\w.]*)-({version})(?:%2[Bb][\w.]+)?-(?:\d\w*-)?([\w.]+-\w+-[\w.]+)\.whl'

  # A resolver's explanation ends.
  - {key: gave-up, installer: pip, regex: 'No matching distribution found for|To fix this you could try|ResolutionImpossible'}
  - {key: gave-up, installer: poetry, regex: 'version solving failed'}

  # value: `last` if the build's output is over, `local` for a folder or URL.
  - {key: build-failed, installer: uv, value: local, holds: [package], regex: 'Failed to (?:download and )?build:? ({name})(?:=={version})? @ '}
  - {key: build-failed, installer: uv, holds: [package, range], regex: 'Failed to (?:download and )?build:? ({name})(=={version})'}
  - {key: build-failed, installer: uv, holds: [package, range], regex: 'likely indicates that ({name})@({version}) depends on'}
  - {key: build-failed, installer: uv, regex: 'The build backend returned an error|Build backend failed to'}
  - {key: build-failed, installer: poetry, holds: [package, range], regex: 'Installing ({name}) \(({version})\): Failed (?:ChefBuildError|EnvCommandError|PEP517)'}
  - {key: build-failed, installer: poetry, regex: 'Backend subprocess exited when trying'}
  - {key: build-failed, installer: poetry, value: last, holds: [package, range], regex: ' ({name}) \(({version})\) not supporting PEP 517'}
  - {key: build-failed, installer: poetry, value: last, holds: [package, range], regex: 'problem with poetry but one of the following issues with ({name}) \(({version})\)'}
  - {key: build-failed, installer: pip, holds: [package], regex: 'Building (?:wheel|editable) for ({name}) \([^)]*\)(?: did not run| \.\.\. ?error|: finished with status ''error'')'}
  - {key: build-failed, installer: pip, holds: [package], regex: 'Running setup\.py (?:install|bdist_wheel) for ({name})(?: did not run| \.\.\. ?error|: finished with status ''error'')'}
  - {key: build-failed, installer: pip, value: last, holds: [package], regex: '(?:Failed building (?:wheel|editable)|Could not build wheels) for ({name})'}
  - {key: build-failed, installer: pip, value: last, holds: [package], regex: 'Failed to build ''?({name})(?:'' when| ERROR: | error: )'}
  - {key: build-failed, installer: pip, value: last, holds: [package], regex: 'pyproject\.toml based projects (?:\(|\S*> )({name})'}
  - {key: build-failed, installer: pip, value: last, holds: [package], regex: 'generating package metadata\. \S*> (?:See above|from |({name}))'}
  - {key: build-failed, installer: pip, regex: 'subprocess-exited-with-error|(?:wheel|editable|metadata \(\S+\)|egg_info|develop) (?:did not run successfully|\.\.\. error)|Command errored out with exit status'}
  - {key: build-failed, regex: '\[\d+ lines of output\]|File "<pip-setuptools-caller>"|, in (?:get_requires|prepare_metadata)_for_build_(?:wheel|editable)'}
  - {key: build-failed, installer: pip, value: last, regex: 'metadata-generation-failed|egg_info" failed with error code|Cannot import ''setuptools\.build_meta'''}
  - {key: build-output, regex: '\[\d+ lines of output\]|Complete output (?:\(|from)|\[std(?:err|out)\]|--- stderr|The build backend returned an error'}
  - {key: build-ended, regex: '\[end of output\]|This error originates from|hint: (?:This usually indicates|Build failures usually)|re-run with --no-build-isolation'}
  - {key: build-folder, holds: [package], regex: 'pip-install-\w+[/\\]+([A-Za-z][A-Za-z0-9.-]*)(?:_[0-9a-f]{32})?[/\\]'}
  - {key: build-needs-failed, regex: '(?:install build dependencies|installing build dependencies(?: for \S+)?) did not run|Installing build dependencies(?: \.\.\. error|: finished with status ''error'')'}

  # In a build's output. value: what it lacks.
  - {key: lacks-module, holds: [value], regex: '(?:ModuleNotFound|Import)Error: No module named ''?(\w[\w.]*\w)'}
  - {key: lacks-module, holds: [value], regex: '@{version} depends on ({name}), but doesn''t declare'}
  - {key: lacks-module, value: wheel, regex: 'invalid command ''bdist_wheel'''}
  - {key: lacks-module, value: torch, regex: 'Unable to pre-compile ops without torch'}
  - {key: lacks-file, holds: [value], regex: 'fatal error: ([\w./+-]+): No such file'}
  - {key: lacks-file, holds: [value], regex: 'fatal error: ''([\w./+-]+)'' file not found'}
  - {key: lacks-file, holds: [value], regex: 'Cannot open include file: ''([\w./+-]+)'''}
  - {key: lacks-file, holds: [value], regex: 'ld: cannot find (-l[\w+.-]*\w)'}
  - {key: lacks-file, holds: [value], regex: '(?:command|unable to execute) ''([\w.+-]+)''(?: failed)?: (?:No such file|None)'}
  - {key: lacks-file, holds: [value], regex: '\b(\w+[_-]config)(?: executable|: command|:)? not found'}
  - {key: lacks-file, holds: [value], regex: 'Cannot find command ''(\w+)'''}
  - {key: lacks-file, holds: [value], regex: 'ERROR: (?:Dependency|Program) ["'']([\w.+-]+)["''] not found'}
  - {key: lacks-file, holds: [value], regex: 'CMake Error at \S+ \(message\): Could NOT find ([\w+-]+)'}
  - {key: lacks-file, holds: [value], regex: 'ERROR: Unknown compiler\(s\): \[\S*(?: \S+){0,3}?''(gfortran)'''}
  # A build may go on without a program, so this counts only where the build says nothing worse.
  - {key: lacks-program, holds: [value], regex: 'error: \[Errno 2\] No such file or directory: ''([\w+-]+)'''}
  - {key: lacks-program, holds: [value], regex: 'raise child_exception_type\S+ \S+ \S+ FileNotFoundError: \[Errno 2\] No such file or directory: ''([\w.+-]+)'''}
  - {key: lacks-program, holds: [value], regex: 'sh: (?:(?:line )?\d+: )?([\w.+-]+): (?:command )?not found'}
  - {key: builds-on-torch, regex: 'torch[/\\]+(?:utils[/\\]+cpp_extension|include[/\\])|torch\.__version__ = |Error compiling objects for extension'}
  - {key: compile-error, regex: '[\w.-]+\.(?:c|cc|cpp|cxx|cu|cuh|h|hpp|pyx)(?::\d+:\d+:|:\d+:|\(\d+\):) (?:fatal )?error|Error compiling Cython file|error\[E\d+\]|error: could not compile'}
  - {key: build-error, regex: '\w+(?:Error|Exception): |error: command |error in {name} setup command|CMake Error|meson\.build:\d+:\d+: ERROR'}
