"""What a check returns."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Literal

    JsonObject = dict[str, Any]
else:
    JsonObject = dict


class _Record(JsonObject):
    """An object of the JSON report, whose keys are also attributes."""

    def __init__(self, fields: JsonObject) -> None:
        super().__init__(fields)
        vars(self).update(fields)


class Fix(_Record):
    """One way out. One of `command` and `advice` may be empty."""

    command: str
    advice: str
    install: "list[str]"
    remove: "list[str]"
    unset: "list[str]"

    def __init__(self, fields: JsonObject) -> None:
        super().__init__({"install": [], "remove": [], "unset": [], **fields})


class Finding(_Record):
    """One fault. Its fixes are alternatives, best first."""

    rule: str
    severity: "Literal['error', 'warning', 'note']"
    status: "Literal['confirmed', 'predicted', 'likely']"
    title: str
    subjects: "list[str]"
    evidence: "list[str]"
    symptom: str
    why: str
    fixes: "list[Fix]"
    refs: "list[str]"
    harmless: bool
    consequences: "list[Finding]"
    chain: "list[JsonObject]"
    places: "list[JsonObject]"

    def __init__(self, fields: JsonObject) -> None:
        fixes = [Fix(fix) for fix in fields["fixes"]]
        consequences = [Finding(finding) for finding in fields["consequences"]]
        super().__init__({"chain": [], "places": [], **fields, "fixes": fixes, "consequences": consequences})


class Report:
    """The verdict and the findings, with the likeliest root cause first. `str()` gives the command's text."""

    def __init__(self, document: JsonObject) -> None:
        self.checked: bool = document["checked"]
        self.verdict: Literal["problems", "clear", "inconclusive"] = document["verdict"]
        self.findings = [Finding(finding) for finding in document["findings"]]
        self.unexplained: JsonObject | None = document.get("unexplained")
        self.question: str = document.get("question", "")
        self._text: str = document["text"]
        self._coloured_text: str = document["coloured_text"]

    @classmethod
    def unchecked(cls, reason: str) -> "Report":
        return cls(
            {"checked": False, "verdict": "inconclusive", "findings": [], "text": reason, "coloured_text": reason}
        )

    def __str__(self) -> str:
        return self._text.rstrip("\n")

    def __repr__(self) -> str:
        return f"<tensordoctor.Report {self.verdict} {[finding.rule for finding in self.findings]}>"

    def _repr_pretty_(self, printer: "Any", cycle: bool) -> None:
        # Plain text, whose colours every notebook shows as it does a traceback's. Nothing in it can become markup.
        printer.text(self._coloured_text.rstrip("\n"))
