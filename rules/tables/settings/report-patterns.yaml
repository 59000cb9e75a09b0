# Text that states a fact (a dotted key) or a package's version. docs/inputs.md explains the columns.
source: the output of each program named, as found in public bug reports
rows:
  # Values of fields. For each key the first row that matches wins.
  - {field: system, key: os.family, value: linux, regex: '(?i)wsl|linux|ubuntu|debian|centos|fedora|rhel|red ?hat|suse|manjaro|nixos|rocky|alma|\bmint\b|pop!?_?os|colab|kaggle|gentoo|raspbian|\barch\b|elementary|jetpack'}
  - {field: system, key: os.family, value: macos, regex: '(?i)darwin|\bmac|\bos ?x\b|apple|\bm[1-5]\b|sonoma|ventura|monterey|sequoia|big sur|catalina'}
  - {field: system, key: os.family, value: windows, regex: '(?i)windows|\bwin ?(?:\d|$)|^nt$'}
  - {field: system, key: os.wsl, value: '2', regex: '(?i)wsl ?2'}
  - {field: system, key: os.distribution, value: ubuntu, regex: '(?i)^(?:linux )?ubuntu'}
  - {field: system, key: os.name, regex: '\b((?:Ubuntu|macOS|Windows) \d+(?:\.\d+)?)\b'}
  - {field: system, key: os.version, regex: '(?i)^(?:linux |microsoft )?(?:ubuntu|macos|windows)[ :-](\d+(?:\.\d+)*)'}
  - {field: system, key: os.arch, regex: '(?i)(?:^|[ (''-])(x86_64|amd64|aarch64|arm64|ppc64le)\b'}
  - {field: system, key: glibc.version, regex: 'with-glibc(2\.(?:[3-9]\d|2[3-9]))\b'}  # lower ones may be Python's own
  - {field: system, key: cpu.arch, value: aarch64, regex: '(?i)\b(?:apple silicon|(?:mac|apple).*\bm[1-5]|m[1-5]\b.*\bmac\w*)\b|RELEASE_ARM64'}
  - {field: python, key: python.version, regex: '^\D{0,16}?([23]\.\d+(?:\.\d+)?(?:(?:a|b|rc)\d+)?)(?:$|[^\d.,/ ]|\.(?:\D|$)|[,/ ] *(?:[^\d ao]|$)| \d\d.?bit| [ao](?:[^nr]|n[^d]))'}
  - {field: gpu, key: gpu.name, regex: '(?i)\b((?:(?:geforce|quadro) )?(?:[rg]tx|gt) ?-?(?:pro |a)?\d{3,4}(?: ?ti)?(?: super)?(?: ada| blackwell)?|titan (?:rtx|xp|v|x)|(?:tesla|quadro) [a-z]+\d+\w*|(?:gh|gb|[ahbv])[128]00|a10g?|a[34]0|a[456]000|h20|l40s?|l4|t4|p100|k80|gb10|(?:a100|h100)[dl]|orin|thor|(?:intel(?:\(r\))? )?arc(?:\(tm\))? (?:pro )?[ab]\d+m?|(?:radeon|instinct) (?:rx |pro )?\w*\d+\w*(?: xtx?)?)\b'}
  - {field: driver, key: driver.version, regex: '^\D{0,12}([3-9]\d\d(?:\.\d+){0,2})\b'}
  - {field: cuda, key: cuda.version, regex: '(?i)^(?:cuda|nvidia|toolkit|compilation tools,|release|build|version|[\s:=_v-])*((?:[7-9]|1\d)\.\d(?:\.\d+)?)\b'}
  - {field: cuda, key: cudnn.version, regex: '(?i)(?:cudnn\W{0,3}v?|^[\d.]+ ?/ ?)([5-9]\.\d+(?:\.\d+)?)'}
  - {field: cudnn, key: cudnn.version, regex: '^v?([5-9]\.\d+(?:\.\d+)?)'}
  - {field: torch-cuda, key: torch.cuda, regex: '^(\d+\.\d+)'}
  - {field: torch-cuda, key: torch.build, value: cuda, regex: '^\d+\.\d+'}
  # collect_env writes these two for torch.version.cuda being None, and N/A for a ROCm build or no torch.
  - {field: torch-cuda, key: torch.build, value: cpu, regex: '^(?:None|Could not collect)'}
  - {field: torch-rocm, key: torch.rocm, regex: '^(\d+\.\d+)'}
  - {field: torch-rocm, key: torch.build, value: rocm, regex: '^\d+\.\d+'}
  - {field: rocm, key: rocm.version, regex: '^v?(\d+\.\d+)'}
  - {field: gcc, key: compiler.gcc, regex: '(?i)^(?:\S*gcc\S* ?)?(?:\([^)]*\) )?(\d+\.\d+(?:\.\d+)?)'}
  - {field: clang, key: compiler.clang, regex: '^(\d+\.\d+\.\d+)'}
  - {field: glibc, key: glibc.version, regex: '\b(2\.\d\d)\b'}
  - {field: cpu, key: cpu.model, regex: '(?i)^(.*\b(?:intel|amd|apple|neoverse|cortex)\b.*)'}
  - {field: cpu, key: cpu.arch, value: aarch64, regex: '^Apple M\d'}
  - {field: cpu-flags, key: cpu.features, regex: '^(fpu .* sse2 .* (?:lahf_lm|hypervisor)\b.*)'}

  # NVIDIA's tools. nvidia-smi's "CUDA Version" is what the driver knows, not a toolkit.
  - {key: driver.version, rank: running, regex: 'NVIDIA-SMI .*(?:Driver|KMD) Version: (\d+\.[\d.]+)'}
  - {key: driver.status, rank: field, value: ok, regex: 'NVIDIA-SMI .*(?:Driver|KMD) Version: \d|^Is CUDA available\s*: True'}
  - {key: cuda.works, rank: field, value: 'yes', regex: '^(?:Is )?CUDA available\s*:? True|^PyTorch version \(GPU\?\): .*\(True\)'}
  - {key: driver.cuda, rank: running, regex: 'NVIDIA-SMI .*CUDA (?:UMD )?Version: (\d+\.\d+)'}
  - {key: gpu.name, rank: running, regex: '^\|\s+\d+\s+([A-Za-z][^|]*?)\s+(?:On|Off|WDDM|TCC|MCDM)\s*\|'}
  - {key: os.family, rank: path, value: windows, regex: '\s(?:WDDM|TCC)\s+\|'}
  - {key: driver.version, rank: list, regex: 'NVRM version: .*?\s(\d{3}\.[\d.]+)'}
  - {key: driver.cuda, rank: list, value: '\1.\2', regex: 'driver on your system is too old \(found version (\d+)0(\d)0\)'}
  - {key: cuda.version, rank: list, regex: 'Cuda compilation tools, release [\d.]+, V(\d+\.\d+\.\d+)'}
  - {key: cuda.version, rank: running, regex: '(?:Installed|detected) CUDA version \(?(\d+\.\d+)'}
  - {key: torch.cuda, rank: field, regex: '(?:torch was compiled with|used to compile PyTorch \() ?(\d+\.\d+)'}

  # Environment dumps.
  - {key: gpu.name, rank: list, regex: '\bGPU \d+(?:,\d+)*(?:: |\s\s+|'', '')((?:NVIDIA|Tesla|GeForce|Quadro|TITAN|GRID|Orin|AMD|Radeon|Intel Arc)[^(''\t]*)'}
  - {key: gpu.name, rank: field, regex: '(?i)\bcuda:\d+ \(?((?:NVIDIA|Tesla|GeForce|Quadro|AMD) [\w -]*\w)'}
  - {key: gpu.name, rank: field, regex: '\bname: ((?:NVIDIA|Tesla|GeForce|Quadro) [\w -]*?\w)(?:,| major| computeCap)'}
  - {key: gpu.name, rank: field, regex: '((?:NVIDIA|Tesla|GeForce|Quadro) [\w -]*?\w) (?:with CUDA capability|which is of cuda capability)'}
  - {key: gpu.gfx, rank: field, regex: '\((gfx[0-9a-f]{3,4})[:)]'}
  - {key: torch, rank: running, regex: '^PyTorch version\s*: {version}$'}
  - {key: ultralytics, rank: running, regex: '^Ultralytics (?:YOLOv)?{version}'}
  - {key: python.version, rank: running, regex: '\bPython[- ]([23]\.\d+\.\d+)(?: torch-| \((?:main|default|tags)| \| packaged)'}
  - {key: torch, rank: running, regex: 'Python-[\d.]+ torch-{version}'}
  - {key: '\1', rank: list, value: '\2', regex: '^([\w.-]+) +(?:✅|❌) +{version}'}  # yolo checks
  - {key: '\1', rank: list, value: absent, regex: '^([a-z][a-z0-9-]*) +❌ +\(not installed\)'}
  - {key: unsloth, rank: running, regex: '\bUnsloth {version}(?:: Fast| patched)'}
  - {key: python.version, rank: field, value: '\1.\2.\3', regex: 'version_info\(major=(\d), minor=(\d+), micro=(\d+)'}
  - {key: python.version, rank: field, value: '\1.\2.\3', regex: '^\(([23]), (\d+), (\d+), ''final'''}
  - {key: tensorflow, rank: path, regex: '^tf\.(?:version\.)?VERSION = {version}'}
  - {key: 'env.\1', rank: list, value: '\2', regex: '^(?:export )?(LD_LIBRARY_PATH|CUDA_HOME|CUDA_VISIBLE_DEVICES|HSA_OVERRIDE_GFX_VERSION|TF_USE_LEGACY_KERAS)(?:=|\s+)([/\d]\S*)$'}
  - {key: 'env.\1', rank: list, value: absent, regex: '^((?:DY)?LD_LIBRARY_PATH) is unset'}
  - {key: glibc.version, rank: list, regex: '\bldd \([^)]*\) (2\.\d+)'}
  - {key: os.family, rank: field, value: linux, regex: '^# platform: linux|^Linux \S+ \d+\.\d+|\] on linux2?$|system=''Linux'''}
  - {key: os.family, rank: field, value: macos, regex: '^# platform: osx|^Darwin \S+ \d+\.\d+| on darwin$|system=''Darwin'''}
  - {key: os.family, rank: field, value: windows, regex: '^# platform: win|\[MSC v\.\d+|system=''Windows'''}

  # Installers.
  - {key: '\1', rank: list, value: '\2', regex: 'Requirement already (?:satisfied|up-to-date): ([\w.-]+).* \({version}\)$'}
  - {key: '\1', rank: list, value: '\2', regex: '([\w.-]+) \[required: .*installed: {version}\]'}
  - {key: '\1', rank: list, value: '\2', regex: '\xE2\x94\x80 ([\w.-]+)(?:\[\S+\])? v{version}'}
  - {key: '\1', rank: list, value: '\2', regex: '^Installing ([\w.-]+) \({version}\)(?:$|[^:]|: [^F])'}
  - {key: '\1', rank: list, value: '\2', regex: '"name": "([\w.-]+)", "version": "{version}"'}
  - {key: '\1', rank: path, value: '\2', regex: '^(?:\S*/)?([A-Za-z][\w.-]*?)-{version}(?:-\S+\.whl|\.tar\.gz)'}
  - {key: '\1', rank: path, value: '\2', regex: '-packages[/\\]([A-Za-z][\w.]*)-{version}(?:-py\S+\.egg|\.dist-info)'}
  # The release whose install is being tried. A wheel that was only downloaded may be any candidate.
  - {key: '\1', rank: path, value: '\2', regex: '^(?:Using cached|Downloading|Processing) (?:\S*/)?([A-Za-z][\w.-]*?)-{version}\.tar\.gz'}
  - {key: '\1', rank: path, value: '\2', regex: 'Distribution `([\w.-]+)=={version} @'}
  - {key: python.version, rank: list, regex: '^platform \w+ -- Python (3\.\d+\.\d+)'}  # pytest
  - {key: os.family, rank: field, value: linux, regex: '[Yy]ou''re on Linux \('}
  - {key: os.family, rank: field, value: macos, regex: '[Yy]ou''re on macOS \('}
  - {key: os.family, rank: field, value: windows, regex: '[Yy]ou''re on Windows \('}
  - {key: glibc.version, rank: field, value: '2.\1', regex: 'You''re on Linux \(`?manylinux_2_(\d+)_'}
  - {key: python.version, rank: field, regex: '(?:requires a different Python:|You''re using CPython|You require CPython) (3\.\d+(?:\.\d+)?)'}
  - {key: python.version, rank: path, value: '3.\1', regex: '(?:-cpython-3|^(?:Using cached|Downloading) \S+-cp3\d+-cp3)(\d\d?)(?:$|[-/\\ ])'}
  - {key: python.version, rank: list, regex: '^Using (?:C?Python) (3\.\d+\.\d+)'}
  - {key: python.version, rank: path, regex: '^pip [\d.]+ from .*\(python ([23]\.\d+)\)'}

  # Errors that say what they found.
  - {key: numpy, rank: running, regex: 'NumPy {version} as it may crash'}
  - {key: numpy, rank: field, regex: '(?:Got NumPy|The NumPy version is:|NumPy version .* \(detected version) "?{version}'}
  - {key: python.version, rank: field, regex: 'The Python version is: Python ?([23]\.\d+)'}
  - {key: '\1', rank: running, value: '\2', regex: '(?:but found ([\w.-]+)==){version}'}
  - {key: '\1', rank: running, value: '\2', regex: '\b([A-Za-z][\w-]*)=={version} is used but incompatible'}
  - {key: '\1', rank: running, value: '\2', regex: 'VersionConflict: \(([\w.-]+) {version} \('}
  - {key: '\1', rank: field, value: '\2', regex: '\b(jax|jaxlib) (?:is )?version {version}(?:,| is newer| is installed)'}
  - {key: tensorflow, rank: field, regex: 'TensorFlow you are currently using is {version}'}
  - {key: '\1', rank: running, value: '\2', regex: '\b(PyTorch|Python) +[\w.+]+ (?:with CUDA \w+ )?\(you have {version}\)'}
  - {key: tensorflow, rank: running, regex: 'requires TensorFlow version .* installation of version {version}'}
  - {key: vllm, rank: running, regex: '(?:LLM engine \(v|vLLM API server version ){version}'}
  - {key: scikit-learn, rank: field, regex: 'unpickle estimator .* when using version {version}'}
  - {key: grpcio, regex: 'The grpc package installed is at version {version}'}

  # The ways in which warnings say what is installed, whoever wrote them.
  - {key: '\1', only: known, value: '\2', regex: '(?i)(?:warning|error)\b.*?(?:(?:[:.,;(\]]|but|and|however) ?(?:you(?: are|''re)(?: currently)? (?:using|running)|you (?:currently )?have|(?:we )?(?:found|detected))|due to incompatible) [`''"]?([\w.-]+)[`''"]?(?: version:?)?(?: v?| \(|==){version}'}
  - {key: '\1', only: known, value: '\2', regex: '(?i)(?:warning|error)\b.*?\b(?:installed|current|detected|your) (?:version of )?[`''"]?([\w.-]+)[`''"]?(?: version)?(?: is:? | \(|: )v?{version}'}
  - {key: '\1', only: known, value: '\2', regex: '(?i)(?:warning|error)\b.*?(?:but|:|plugin) [`''"]?([\w.-]+)[`''"]?(?: version)? {version} (?:is|was) (?:installed|detected|found)\b'}
  - {key: '\1', only: known, value: '\2', regex: '(?i)[`''"]?([\w.-]+)[`''"]? ?(?:[<>=]=? ?[\d.]*\d,? ?)+(?:is required,? )?(?:\(|but )(?:found|you have|got):? (?:version )?{version}'}
  - {key: '\1', only: known, value: '\2', regex: '([\w.-]+)'' \(version ''{version}'' currently installed'}
  - {key: '\1', only: known, value: '\2', regex: 'incompatible torch version \S+ for ([\w.-]+) version {version}'}

  # Paths. A wheel's name shows the system only if an installer chose it.
  - {key: python.version, rank: path, regex: '(?i)[/\\](?:(?:hostedtoolcache(?:\\windows)?[/\\]python|\.pyenv/versions|cellar/python@?[\d.]*)[/\\]|cpython-)([23]\.\d+\.\d+)'}
  - {key: '\1', rank: path, value: '\2', regex: '/nix/store/\w+-python[\d.]+-([\w-]+)-{version}/'}
  - {key: python.version, rank: path, regex: '(?i)[/\\]lib(?:64)?[/\\]python([23]\.\d+)t?[/\\]'}
  - {key: python.version, rank: path, value: '\1.\2', regex: '(?i)(?:\\python|\.cpython-|\.cp)([23])(\d{1,2})(?:\\|-[3-6][24]\\|[mt]?-(?:x86|aarch|darwin|win))'}
  - {key: python.version, rank: path, regex: 'PythonSoftwareFoundation\.Python\.(3\.\d+)_'}
  - {key: os.family, rank: path, value: windows, regex: '(?i)\b[a-z]:[\\/]\S.*(?:\.py|site-packages|\.dll|>)|\\lib\\site-packages\\|WinError|DLL load failed|^(?:Using cached|Downloading) \S+win_amd64\.| @ file:\S+win_amd64\.|\btriton-windows\b|\.exe\b'}
  - {key: os.family, rank: path, value: macos, regex: '(?:^|[^:\w]|\.net)/Users/[^/]+/|/opt/homebrew/|\.dylib\b|/Library/Frameworks/|-darwin\.so|^(?:Using cached|Downloading) \S+macosx_\d+\w+\.whl'}
  - {key: os.family, rank: path, value: linux, regex: '(?:^|[\s"''(\[])/(?:home|root|content|scratch|workspace|mnt|var/lib|srv|data|app|opt/conda|usr/lib(?:64)?)/\S*(?:site-packages|python[23])|/dist-packages/|File "/(?:home|root|content|kaggle)/|/lib64/|-linux-gnu|\.so\.\d|/linux-(?:64|aarch64)/|_linux-64\b|^(?:Using cached|Downloading) \S+manylinux\w+\.whl'}
  - {key: os.arch, rank: path, regex: '\b(x86_64|aarch64)-linux-gnu(?:\.so|/)'}

  # Prose.
  - {key: os.family, rank: prose, value: linux, regex: '(?i)(?:^|[\s(])(?:linux|ubuntu|debian|centos|fedora|wsl2?|colab)(?:$|[\s,.)\d])'}
  - {key: os.family, rank: prose, value: windows, regex: '(?i)(?:^|[\s(])(?:(?:on|under|in|for|using|native) windows(?:$|[\s,.)])|win(?:dows)? ?(?:1[01]|7|server)\b)'}
  - {key: os.family, rank: prose, value: macos, regex: '(?i)(?:^|[\s(])(?:mac ?os|os ?x|macbook|mac|apple silicon)(?:$|[\s,.)])'}
  - {key: cpu.arch, rank: prose, value: aarch64, regex: '(?i)\b(?:apple (?:silicon|m[1-5])|m[1-5](?: pro| max)? mac\w*|mac\w*(?: pro| air)? m[1-5])\b'}
  - {key: gpu.name, rank: prose, value: '\1 \2\3', regex: '(?i)\b([rg]tx) ?-?(a?\d{3,4})(?:( ti)|ti)?\b'}
  - {key: gpu.name, rank: prose, regex: '\b((?:GH|[AHBV])[128]00|Tesla [A-Z]\d+)\b'}
  - {key: driver.version, rank: prose, regex: '(?i)\bdriver(?: version)?(?: is|:)? ([3-9]\d\d\.\d+(?:\.\d+)?)'}
