# What is taken out by pattern, in this order. The first group that matched, or else the whole match, becomes `by`,
# unless the match fits `unless`. `observed` spares the words of rules; `learns` hides the name elsewhere too;
# `after_paths` applies the row once folders are masked.
source: docs/reporting.md
rows:
  - key: private-key
    regex: '-----BEGIN [A-Z ]*(?:KEY|KEY BLOCK)-----((?s:.+?))(?:-----END|$)'
    by: <redacted>
  - key: url-credentials
    regex: '://([^\s/"<>]+@|[^\s/:@"<>]*:\S*@)'
  - key: url-query
    regex: '://[^\s"''<>?]+(\?[^\s"<>`]*[^\s"''<>`),]|#\w+=[^\s"''<>`]+)'
    observed: true
  - key: url
    regex: '(?i)\b[a-z][a-z0-9+.-]+://([^\s"''<>`]*[^\s"''<>`).,;:\]])'
    unless: '(?i)^(?:file://|module://matplotlib_inline\.backend_inline$|https?://(?:(?:[\w-]+\.)*(?:github\.com|pytorch\.org|tensorflow\.org|keras\.io|jax\.dev|readthedocs\.io|huggingface\.co|nvidia\.com|numpy\.org|scipy\.org|python\.org|pypa\.io|pydata\.org|pydantic\.dev|scikit-learn\.org|aka\.ms)(?:/|$)|(?:localhost|127\.0\.0\.1)(?::\d+)?/?$))'
    observed: true
    by: <redacted>
  - key: query
    regex: '[\w/](\?[\w.%\[\]-]+=[^\s"<>`]*[^\s"''<>`),])'
    observed: true
  - key: login-at-host
    regex: '(?:^|[\s''"(=])([\w.-]+:[^\s''"@]+@[\w.(:-]+\)?|\w+/[^\s''"@/]+@(?://)?[\w.-]+[:/][\w.:/-]+)'
    observed: true
    by: <redacted>
  - key: quoted-after-credential
    regex: '(?i)\b(?:api.?key|token|password|secret|credentials?)\b[^\n]*: +([a-z]{4,}\d+[^\s:]*)\.?\s*$'
    unless: '(?:float|int|complex)\d+\.?\s*$'
    observed: true
    by: <redacted>
  - key: conda-token
    regex: '/t/([\w-]{12,})/'
    by: <redacted>
  - key: token
    regex: '\b(?:gh[pousr]_[A-Za-z0-9]{20,}|github_pat_\w{20,}|glpat-[\w-]{16,}|hf_[A-Za-z0-9]{30,}|pypi-Ag[\w-]{30,}|sk-[\w-]{24,}|nvapi-[\w-]{20,}|xox[abprs]-[\w-]{10,}|(?:AKIA|ASIA)[A-Z0-9]{16}|AIza[\w-]{30,}|eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]+)'
    by: <redacted>
  - key: authorization
    regex: '(?i)(?:\bauthorization["'']?[:=] *["'']?(?:\w+ )?|\bbearer )([\w.~+/=-]{12,})'
    by: <redacted>
  - key: short-option
    regex: '\s(?:-u ?\S+?:(\S+)|-p([^\s\d]\S{3,}))|(?:\s-u ?\S+|login|sshpass).*\s-p (\S+)'
    unless: '-p(?:thread|edantic|ipe|ackages?)\b'
    observed: true
    by: <redacted>
  - key: gpu-uuid
    regex: '\b(?:GPU|MIG)-([0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12})'
    by: <redacted>
  - key: home
    regex: '(?:/home\d?|/Users|(?i:[A-Z]:\\{1,2}Users))(?:/|\\{1,2})([^\s/\\"''<>:,;)$`]+(?: [^\s/\\"''<>:,;)$`]+\\)?)'
    unless: '/Users/Shared$|/home/(?:conda|linuxbrew)$|/home\d?/[a-z]+\.[a-z]{1,4}$'
    after_paths: true
    learns: true
    by: <user>
  - key: encoded-home
    regex: '(?i)%(?:2F|5C)(?:home|Users)%(?:2F|5C)([\w.-]+)'
    learns: true
    by: <user>
  - key: prompt-user
    regex: '(?:^|[\s(\[])([\w.-]+)@[\w.-]+(?::[~/]| [\w~/.-]+\][$#])'
    learns: true
    by: <user>
  - key: prompt-host
    regex: '(?:^|[\s(\[])[\w.<>-]+@([\w.-]+)(?::[~/]| [\w~/.-]+\][$#])'
    learns: true
    by: <host>
  - key: email
    regex: '([\w.%+-]+@[A-Za-z0-9-]+(?:\.[A-Za-z0-9-]+)*\.[A-Za-z]{2,})\b'
    unless: '^git@github\.com$|\.(?:py|so|git)$'
    by: <redacted>
  - key: uname
    regex: '\b(?:Linux|Darwin) ([\w.-]+) \d+\.\d+\.\d+\S* (?:#\d|Darwin)'
    learns: true
    by: <host>
  - key: host-field
    regex: '(?i)\b(?:host ?name|master_addr|node ?name|host)["'']? *[:=] *["'']?([a-z0-9][\w.-]{2,})'
    unless: '(?i)(?:localhost|127\.0\.0\.1|none|host)$'
    learns: true
    by: <host>
  - key: nccl-host
    regex: '([\w.-]+):\d+:\d+ \[\d+\] .*NCCL'
    learns: true
    by: <host>
  - key: host-in-prose
    regex: '(?i)\b(?:host(?: ?name)?|server(?: at)?|resolv(?:e|ing)|connect(?:ion|ing|ed)? to|srun: error:):? (?:["'']([a-z][\w.-]+)["'']|\(([a-z][\w.-]+), \d+\)|([a-z][a-z]*[\d.-][\w.-]*\w))|\b(ip-\d+-\d+-\d+-\d+)'
    unless: '(?i)localhost|huggingface\.co|github\.com'
    observed: true
    learns: true
    by: <host>
