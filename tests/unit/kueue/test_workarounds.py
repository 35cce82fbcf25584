"""Every module of kueue/workarounds/ has a complete record."""

import importlib
import pkgutil

import pytest

from elastic_controller.kueue import workarounds
from elastic_controller.kueue.versions import TESTED_VERSIONS
from tests.support.commands import ROOT

MODULES = [module.name for module in pkgutil.iter_modules(workarounds.__path__) if module.name != "record"]


def get_record(module):
    return importlib.import_module(f"{workarounds.__name__}.{module}").WORKAROUND


@pytest.mark.parametrize("module", MODULES)
def test_record_names_a_contract_test_that_names_the_module(module):
    source = "".join(path.read_text() for path in ROOT.glob("tests/e2e/*/test_workarounds.py"))
    bodies = {body.partition("(")[0]: body for body in source.split("\nasync def ")}
    assert module in bodies[get_record(module).contract_test]


@pytest.mark.parametrize("module", MODULES)
def test_record_is_needed_by_a_supported_version_and_names_no_other(module):
    affected, supported = set(get_record(module).affected_minors), {f"{v.major}.{v.minor}" for v in TESTED_VERSIONS}
    assert affected <= supported, f"{affected - supported} is not supported"
    assert affected, "no supported version needs this workaround: delete it"


def test_newest_supported_version_has_been_recorded():
    newest = f"{TESTED_VERSIONS[-1].major}.{TESTED_VERSIONS[-1].minor}"
    unaffected = [module for module in MODULES if newest not in get_record(module).affected_minors]
    assert unaffected == [], f"run their contract tests on {newest}, and list here those that it has fixed"
