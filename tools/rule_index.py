"""Turns `tensordoctor rules list --format json`, on standard input, into docs/rules.md."""

import json
import sys
from pathlib import Path

CATALOGUE = Path(__file__).parent.parent / "rules" / "catalogue"


def table_cell(text: str) -> str:
    return "".join("\\" + character if character in "|<*_`[" else character for character in text)


def main() -> None:
    rules = {rule["id"]: rule for rule in json.load(sys.stdin) if not rule["withdrawn"]}
    checks = sum(rule["builtin"] for rule in rules.values())
    reproduced = sum(rule["reproduced"] for rule in rules.values())
    print("# Rule index\n")
    print(f"{len(rules) - checks} rules, {reproduced} reproduced in [the lab](lab.md), and {checks} built-in checks.")
    print("`tensordoctor explain ID` shows one in full. `make docs` writes this page.")
    for folder in sorted(CATALOGUE.iterdir()):
        print(f"\n## {folder.name}\n\n| Rule | Severity | Finds | Reproduced |\n|---|---|---|---|")
        for path in sorted(folder.glob("*.yaml")):
            if rule := rules.get(path.stem):
                link = f"[{path.stem}](../rules/catalogue/{folder.name}/{path.name})"
                seen = "yes" if rule["reproduced"] else ""
                print(f"| {link} | {rule['severity']} | {table_cell(rule['title'])} | {seen} |")


if __name__ == "__main__":
    main()
