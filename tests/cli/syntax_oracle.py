"""Holds our parser to the `ast` of the Python that runs this, 3.9 or later: syntax_oracle.py SYNTAX-DUMP FOLDER..."""

import ast
import io
import re
import subprocess
import sys
import tokenize
import unicodedata
import warnings
from pathlib import Path

OPERATORS = """Add + Sub - Mult * MatMult @ Div / Mod % Pow ** LShift << RShift >> BitOr | BitXor ^ BitAnd & FloorDiv //
Invert ~ Not not UAdd + USub - Eq == NotEq != Lt < LtE <= Gt > GtE >= Is is IsNot is In in NotIn in"""
SIGNS = dict(re.findall(r"(\w+) (\S+)", OPERATORS))
# The values of Flag.
POSITIONAL_ONLY, KEYWORD_ONLY, VARIADIC, NEGATED = 32, 64, 128, 256


def sign(operator):
    return SIGNS[type(operator).__name__]


def name(text):
    return text and ("Name", text)


def parameters(node):
    def one(argument, flags, default=None):
        return ("arg", argument.arg, str(flags), argument.annotation, default)

    positional = [(each, POSITIONAL_ONLY) for each in node.posonlyargs] + [(each, 0) for each in node.args]
    defaults = [None] * (len(positional) - len(node.defaults)) + node.defaults
    return [
        *(one(each, flags, default) for (each, flags), default in zip(positional, defaults, strict=False)),
        *([one(node.vararg, VARIADIC)] if node.vararg else []),
        *(one(each, KEYWORD_ONLY, default) for each, default in zip(node.kwonlyargs, node.kw_defaults, strict=False)),
        *([one(node.kwarg, VARIADIC | KEYWORD_ONLY)] if node.kwarg else []),
    ]


def arguments(positional, keywords):
    return sorted(positional + keywords, key=lambda each: (each.lineno, each.col_offset))


def string(parts):
    text = "".join(part.value for part in parts if isinstance(part, ast.Constant) and isinstance(part.value, str))
    fields = [("field", part.value) for part in parts if not isinstance(part, ast.Constant)]
    return ("string", "x" + text.encode(errors="surrogatepass").hex(), *fields)


def constant(node):
    if isinstance(node.value, (str, bytes)):
        return string([node])
    if node.value is None or node.value is ... or isinstance(node.value, bool):
        return ("Constant", "..." if node.value is ... else str(node.value))
    return ("number",)


def comprehension(bracket, element, node):
    clauses = [
        clause
        for each in node.generators
        for clause in [("for", each.target, each.iter), *(("if", x) for x in each.ifs)]
    ]
    return ("comprehension", bracket, element, *clauses)


def pair(key, value):
    return ("pair", key, value) if key and value else ("double_starred", key or value)


SHAPES = {
    "Assign": lambda n: ("Assign", n.value, *n.targets),
    "AugAssign": lambda n: ("AugAssign", sign(n.op), n.target, n.value),
    "AnnAssign": lambda n: ("AnnAssign", n.target, n.annotation, n.value),
    "Import": lambda n: ("Import", *n.names),
    "ImportFrom": lambda n: ("ImportFrom", "." * n.level + (n.module or ""), *n.names),
    "alias": lambda n: ("alias", n.name, name(n.asname)),
    "For": lambda n: ("For", n.target, n.iter, n.body, n.orelse),
    "ExceptHandler": lambda n: ("ExceptHandler", n.type, name(n.name), n.body),
    "With": lambda n: ("With", n.items, n.body),
    "FunctionDef": lambda n: ("FunctionDef", name(n.name), n.decorator_list, parameters(n.args), n.returns, n.body),
    "ClassDef": lambda n: ("ClassDef", name(n.name), n.decorator_list, arguments(n.bases, n.keywords), n.body),
    "Delete": lambda n: ("Delete", *n.targets),
    "Global": lambda n: ("Global", *map(name, n.names)),
    "Nonlocal": lambda n: ("Nonlocal", *map(name, n.names)),
    "Match": lambda n: ("Match", n.subject, *n.cases),
    "match_case": lambda n: ("match_case", n.guard, n.body),
    "TypeAlias": lambda n: ("TypeAlias", n.name),
    "Constant": constant,
    "JoinedStr": lambda n: string(n.values),
    "TemplateStr": lambda n: string(n.values),
    "Attribute": lambda n: ("Attribute", n.attr, n.value),
    "Call": lambda n: ("Call", n.func, *arguments(n.args, n.keywords)),
    "keyword": lambda n: ("keyword", n.arg, n.value) if n.arg else ("double_starred", n.value),
    "Tuple": lambda n: ("Tuple", *n.elts),
    "List": lambda n: ("List", *n.elts),
    "Set": lambda n: ("Set", *n.elts),
    "Dict": lambda n: ("Dict", *map(pair, n.keys, n.values)),
    "ListComp": lambda n: comprehension("[", n.elt, n),
    "SetComp": lambda n: comprehension("{", n.elt, n),
    "GeneratorExp": lambda n: comprehension("(", n.elt, n),
    "DictComp": lambda n: comprehension("{", pair(n.key, n.value), n),
    "Lambda": lambda n: ("Lambda", parameters(n.args), n.body),
    "IfExp": lambda n: ("IfExp", n.body, n.test, n.orelse),
    "BoolOp": lambda n: (type(n.op).__name__, *n.values),
    "UnaryOp": lambda n: ("UnaryOp", sign(n.op), n.operand),
    "BinOp": lambda n: ("BinOp", sign(n.op), n.left, n.right),
    "Compare": lambda n: (
        "Compare",
        n.left,
        *(
            ("comparator", sign(op), str(NEGATED * isinstance(op, (ast.IsNot, ast.NotIn))), right)
            for op, right in zip(n.ops, n.comparators, strict=False)
        ),
    ),
}
SAME = {
    "AsyncFunctionDef": "FunctionDef",
    "AsyncFor": "For",
    "AsyncWith": "With",
    "TryStar": "Try",
    "YieldFrom": "Yield",
}


def words(item, out):
    if isinstance(item, str):
        return out.append(item)
    if item is None:
        item = ("empty",)
    elif isinstance(item, list):
        item = ("group", *item)
    elif not isinstance(item, tuple):
        kind = SAME.get(type(item).__name__, type(item).__name__)
        if kind in SHAPES:
            item = SHAPES[kind](item)
        else:
            item = (kind, *(getattr(item, field) for field in item._fields if field != "ctx"))
    out.append("(" + item[0])
    for child in item[1:]:
        words(child, out)
    return out.append(")")


def difference(path, line):
    """None if we agree, or if Python itself refuses the file."""
    try:
        tree = ast.parse(path.read_bytes())
    except (SyntaxError, ValueError, RecursionError):
        return None
    theirs, ours = [], unicodedata.normalize("NFKC", line).split()
    words(tree.body, theirs)
    if ours == theirs:
        return None
    # We read every file as UTF-8, so in another encoding only the structure is compared.
    if not tokenize.detect_encoding(io.BytesIO(path.read_bytes()).readline)[0].startswith("utf-8"):
        ours = ["?" if before == "(string" else word for before, word in zip(["", *ours], ours, strict=False)]
    for index, (our, their) in enumerate(zip([*ours, "end"], [*theirs, "end"], strict=False)):
        if our not in (their, "?"):
            start = max(0, index - 6)
            return f"{path}: {' '.join(ours[start : index + 3])[-200:]} | {' '.join(theirs[start : index + 3])[-200:]}"
    return None


def differences(program, paths):
    sys.setrecursionlimit(20_000)
    warnings.simplefilter("ignore")
    with subprocess.Popen([program], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as ours:
        for path in paths:
            ours.stdin.write(bytes(path) + b"\n")
            ours.stdin.flush()
            if found := difference(path, ours.stdout.readline().decode(errors="replace")):
                yield found


if __name__ == "__main__":
    files = [path for folder in sys.argv[2:] for path in Path(folder).rglob("*.py*") if path.suffix in (".py", ".pyi")]
    count = sum(print(found) is None for found in differences(sys.argv[1], filter(Path.is_file, files)))
    print(f"{count} of {len(files)} files differ")
    sys.exit(count > 0)
