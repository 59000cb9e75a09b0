id: typer-help-under-click-82
title: typer {typer} cannot print help with click {click}
summary: This typer cannot print help with click 8.2 or later
severity: error
needs_log: true
subjects: [typer, click]
when:
  - typer <0.16
  - click >=8.2
log:
  - regex: 'make_metavar\(\) (missing 1 required positional argument: ''ctx''|takes 1 positional argument but 2 were given)'
symptom: "TypeError: Parameter.make_metavar() missing 1 required positional argument: 'ctx'"
why: click 8.2 added an argument to a method that typer calls and overrides.
fix:
  - install: typer >=0.16
  - install: click <8.2
refs:
  - by experiment, with typer 0.9.4, 0.15.3 and 0.16.0
examples:
  - expect: likely
    given: {}
    log: "TypeError: Parameter.make_metavar() missing 1 required positional argument: 'ctx'"
  - expect: quiet
    given: {typer: 0.16.0}
    log: "TypeError: Parameter.make_metavar() missing 1 required positional argument: 'ctx'"
  - expect: quiet
    given: {click: 8.1.8}
    log: "TypeError: Parameter.make_metavar() missing 1 required positional argument: 'ctx'"
