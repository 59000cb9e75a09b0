"""Diagnoses the issue of a GitHub event, and comments on it if a finding is firm.

Anyone can write an issue. Its text is only the program's standard input, and what comes back is only shown as code.
"""

import json
import os
import re
import subprocess
import sys
import urllib.error
import urllib.request
from pathlib import Path
from typing import Any

MARK = "<!-- tensordoctor -->"
MOST_FINDINGS = 3
LONGEST_LINE = 600
# These say where it failed and not why, so the cause may be the very bug that is reported.
PLACES_ONLY = {"import-fails", "process-crashed"}


def firm_findings(text: str) -> list[dict[str, Any]]:
    """The errors and warnings that both the issue's versions and its log bear out."""
    command = ["tensordoctor", "--from", "-", "--format", "json"]
    done = subprocess.run(command, input=text.encode(errors="replace"), stdout=subprocess.PIPE, check=False)
    # An issue with no version and no error in it is refused.
    report = json.loads(done.stdout) if done.stdout else {"findings": []}
    return [
        each
        for each in report["findings"]
        if each["status"] == "confirmed" and each["severity"] != "note" and each["rule"] not in PLACES_ONLY
        # One line of the evidence is the log's own.
        if len(each["evidence"]) > 1 or any("version" in report["packages"].get(name, {}) for name in each["subjects"])
    ]


def code_block(text: str) -> str:
    """GitHub makes no mention, link or markup of what is fenced, and no shorter run of backticks ends the fence."""
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}text\n{text}\n{fence}"


def describe(finding: dict[str, Any]) -> str:
    lines = [finding["title"], finding.get("why", "")]
    for number, fix in enumerate(finding["fixes"]):
        lines.append(f"{'Or' if number else 'Fix'}: {fix['command']} {fix['advice']}")
    return code_block("\n".join(" ".join(line.split())[:LONGEST_LINE] for line in lines if line))


def comment_for(findings: list[dict[str, Any]]) -> str:
    opening = "An automatic check by tensordoctor found that this issue shows a known problem with the environment:"
    return "\n\n".join([MARK, opening, *map(describe, findings[:MOST_FINDINGS])])


def call_github(url: str, body: dict[str, str] | None = None) -> Any:
    request = urllib.request.Request(url, None if body is None else json.dumps(body).encode())
    request.add_header("Accept", "application/vnd.github+json")
    request.add_header("Content-Type", "application/json")
    request.add_unredirected_header("Authorization", f"Bearer {os.environ['GITHUB_TOKEN']}")
    try:
        with urllib.request.urlopen(request, timeout=30) as reply:
            return json.load(reply)
    except urllib.error.HTTPError as error:
        sys.exit(f"GitHub answered with status {error.code}. Does the job have the permission 'issues: write'?")


def main() -> None:
    issue = json.loads(Path(os.environ["GITHUB_EVENT_PATH"]).read_bytes()).get("issue")
    if issue is None:
        sys.exit("comment-on-issue needs a workflow that an issue starts.")
    findings = firm_findings(f"{issue['title']}\n{issue['body'] or ''}\n")
    if not findings:
        print("No finding is firm, so there is no comment.")
        return
    url = f"{os.environ['GITHUB_API_URL']}/repos/{os.environ['GITHUB_REPOSITORY']}/issues/{issue['number']}/comments"
    if any(comment["body"].startswith(MARK) for comment in call_github(f"{url}?per_page=100")):
        print("The issue has its comment already.")
        return
    call_github(url, {"body": comment_for(findings)})
    print("Commented.")


if __name__ == "__main__":
    main()
