"""The first printed fix, held to what is installed and to the other rules."""


def fixes(shell, *options, **keywords):
    return shell.check(*options, **keywords).json["findings"][0]["fixes"]


def installs(shell, *options, **keywords):
    return [fix.get("install") for fix in fixes(shell, *options, **keywords)]


def test_it_keeps_within_what_installed_packages_take(shell, world):
    world.clash()
    world.have("app", "1.0", "gadget>=1,<3")
    assert installs(shell) == [["gadget==2.*"], ["widget<2"]]


def test_a_package_that_would_refuse_it_moves_too(shell, world):
    world.clash()
    world.have("app", "1.4", "gadget<2", "widget>=2")
    assert installs(shell) == [["widget<2", "app<1.4"], ["gadget>=2", "app>1.4"]]


def test_it_gives_way_rather_than_move_a_framework(shell, world):
    world.clash()
    world.have("torch", "2.4.0", "gadget<2")
    assert installs(shell)[0] == ["widget<2"]


def test_another_rule_adds_its_cure(shell, world):
    world.clash()
    world.have("lever", "1.0")
    world.rule("gadget >=2", "lever <2", fix=["install: lever >=2"])
    assert installs(shell)[0] == ["gadget>=2", "lever>=2"]


def test_one_that_brings_a_fault_with_no_cure_goes_last_and_says_so(shell, world):
    world.clash()
    world.rule("gadget >=2")
    first, last = fixes(shell)
    assert first["install"] == ["widget<2"] and "brings another fault: Fault 2" in last["advice"]


def test_the_release_that_an_installer_would_take_is_judged(shell, world):
    world.have("pandas", "2.2.3")
    world.have("numpy", "2.1.0")
    world.have("app", "1.0")
    world.rule("app ==1.0", "pandas >=2", fix=["install: pandas <2"])
    assert installs(shell)[0] == ["pandas<2", "numpy<2"]


def test_it_stops_short_of_a_release_that_drops_a_name_in_use(shell, world):
    world.have("scipy", "1.10.1")
    world.have("gensim", "4.3.2")
    world.have("app", "1.0")
    world.rule("app ==1.0", "scipy <1.11", fix=["install: scipy >=1.11"])
    assert installs(shell, "--quick")[0] == ["scipy>=1.11,<1.13"]


def test_what_exists_is_offered_first(shell, world):
    world.have("flax", "0.8.0")
    world.have("widget", "2.0")
    world.rule("flax", "widget >=2", fix=["install: flax >=99", "install: widget <2"])
    first, last = fixes(shell)
    assert first["install"] == ["widget<2"] and "No such release" in last["advice"]


def test_it_cures_what_the_same_import_would_meet_next(shell, world):
    world.have("app", "1.0", "gear>=1.2", "lever>=0.3", code="from gear import cog\nfrom lever import arm")
    world.have("gear", "3.0")
    world.have("lever", "0.9")
    assert installs(shell)[0] == ["gear>=1.2,<2", "lever==0.3.*"]


def test_a_range_that_the_error_itself_asks_for_becomes_the_command(shell):
    def first_fix(wanted):
        log = f"ImportError: tokenizers{wanted} is required for a normal functioning of this module, but found it"
        return fixes(shell, "--from", "-", stdin=log)[0]

    assert first_fix(">=0.21,<0.22")["install"] == ["tokenizers>=0.21,<0.22"]
    assert first_fix("===;reboot")["command"] == ""


def test_a_submodule_that_a_log_names_is_read_for_what_lies_behind(shell, world):
    code = "from gear import cog\nfrom lever import arm"
    world.have("app", "1.0", "gear>=1.2", "lever>=0.3", more={"app/extra.py": code})
    world.have("gear", "3.0")
    world.have("lever", "0.9")
    assert shell.check().findings == []
    shell.write("log", shell.run("python", "-c", "import app.extra").err)
    assert installs(shell, "--log", "log")[0] == ["gear>=1.2,<2", "lever==0.3.*"]


def test_a_missing_package_gets_its_companions_too(shell, world):
    world.have("app", "1.0", "gear>=1.2", code="import requests\nfrom gear import cog")
    world.have("gear", "3.0")
    assert installs(shell)[0] == ["requests", "gear>=1.2,<2"]
