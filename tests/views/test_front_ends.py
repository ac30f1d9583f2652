"""Screens and reports draw views. They read no rule switch."""

import ast
from pathlib import Path

import jinja2
import pytest

import referee

PACKAGE = Path(referee.__file__).parent
DRAWERS = [PACKAGE / "tui", PACKAGE / "phones", PACKAGE / "reports"]
NAMES_ONLY = {"summary", "member"}  # The `rules` of these is the name of a rule set.
FORBIDDEN_NAMES = {"LOCATIONS", "BIPED", "STANDARD", "QUICKSTART"}


def rules_read(source):
    """The numbers of the lines that take more from a `Rules` than its name, or name a layout or edition."""
    nodes = list(ast.walk(ast.parse(source)))
    named = {node.value for node in nodes if isinstance(node, ast.Attribute) and node.attr == "name"}
    lines = []
    for node in nodes:
        if isinstance(node, ast.Attribute) and node.attr == "rules":
            if node not in named and ast.unparse(node.value) not in NAMES_ONLY:
                lines.append(node.lineno)
        elif names_what_varies(node):
            lines.append(node.lineno)
    return lines


def names_what_varies(node):
    if isinstance(node, ast.Attribute):
        return node.attr in ("edition", "switches")
    return isinstance(node, ast.alias) and node.name in FORBIDDEN_NAMES


def files(pattern):
    found = [path for folder in DRAWERS for path in folder.rglob(pattern)]
    assert found
    return found


@pytest.mark.parametrize(
    "source",
    [
        "battle.rules.heat",
        "rules = self.battle.rules",
        "mech.shots_for(0, battle.rules)",
        "anything.edition.criticals",
        "from referee.rules.design import LOCATIONS",
    ],
)
def test_a_read_is_noticed(source):
    assert rules_read(source) == [1]


def test_no_module_reads_a_rule_switch():
    reads = {path.name: rules_read(path.read_text(encoding="utf-8")) for path in files("*.py")}
    assert {name: lines for name, lines in reads.items() if lines} == {}


def test_no_template_reads_a_rule_switch():
    for path in files("*.html"):
        tree = jinja2.Environment().parse(path.read_text(encoding="utf-8"))
        words = {node.attr for node in tree.find_all(jinja2.nodes.Getattr)}
        words |= {node.name for node in tree.find_all(jinja2.nodes.Name)}
        assert not words & {"rules", "edition"}, path
