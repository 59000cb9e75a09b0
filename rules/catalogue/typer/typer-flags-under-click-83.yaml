id: typer-flags-under-click-83
title: typer {typer} cannot define a flag with click {click}
summary: This typer cannot define a flag with click 8.3
severity: error
needs_log: true
subjects: [typer, click]
when:
  - typer <0.13
  - click >=8.3
log:
  - Secondary flag is not valid for non-boolean flag
why: With click 8.3, every command that has a boolean option fails.
fix:
  - install: typer >=0.16
  - install: click <8.2
refs:
  - by experiment, with typer 0.12.5 and 0.13.0, and click 8.2.1 and 8.3.0
examples:
  - {expect: likely, given: {}, log: "Secondary flag is not valid for non-boolean flag"}
  - {expect: quiet, given: {typer: 0.13.0}, log: "Secondary flag is not valid for non-boolean flag"}
  - {expect: quiet, given: {click: 8.2.1}, log: "Secondary flag is not valid for non-boolean flag"}
