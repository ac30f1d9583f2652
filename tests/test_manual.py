"""What the README and the manual show must work."""

import re
import shlex
from pathlib import Path

import click
import pytest

from referee import __version__
from referee.cli.group import referee
from tests.play import ask, played

ROOT = Path(__file__).parents[1]
PAGES = {
    page: page.read_text(encoding="utf-8")
    for page in [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md"))]
}
SCRIPTS = [
    pytest.param(script, id=f"{page.stem}-{number}")
    for page, text in PAGES.items()
    for number, script in enumerate(re.findall(r"```referee\n(.*?)```", text, re.DOTALL))
]


@pytest.mark.parametrize("script", SCRIPTS)
def test_notation_examples_run(script):
    campaign = played(script)
    assert campaign.history.lines or campaign.roster.members


def test_the_readme_turn_ends_as_it_says():
    state = ask(played(SCRIPTS[0].values[0]))
    assert (state["units"]["hbk"]["armor"]["CT"], state["phase"]) == (16, "initiative")


def test_commands_and_their_options_exist():
    calls = [call for text in PAGES.values() for call in re.findall(r"`referee ([^`#\n|>]+)", text, re.M)]
    assert len(calls) > 20
    for call in calls:
        words = shlex.split(re.sub(r"[\[\]\\]", "", call))
        name = next((word for word in words if word in referee.commands), None)
        assert name or words[0].startswith("-") or words[0].isupper(), call
        command = referee.commands[name] if name else referee
        known = {flag for option in command.get_params(click.Context(command)) for flag in option.opts} | {
            "-"
        }
        assert {word for word in words if word.startswith("-")} <= known, call


def test_links_lead_somewhere():
    for page, text in PAGES.items():
        for target in re.findall(r'(?:\]\(|src=")(?!https?:|#)([^)"#]+)', text):
            assert (page.parent / target).exists(), (page.name, target)


def test_the_readme_leads_to_every_page():
    readme = PAGES[ROOT / "README.md"]
    assert [page.name for page in ROOT.glob("docs/*.md") if f"(docs/{page.name})" not in readme] == []


def test_the_changelog_begins_with_this_version():
    assert re.findall(r"^## (.*)", PAGES[ROOT / "CHANGELOG.md"], re.M)[0] == __version__


def test_ci_runs_the_readme_test_command():
    command = next(line for line in PAGES[ROOT / "README.md"].splitlines() if "pytest" in line)
    assert command in (ROOT / ".ci" / "run").read_text()


def test_example_battles_are_played_to_their_end():
    scripts = [path.read_text(encoding="utf-8") for path in sorted(ROOT.glob("examples/campaign/*.txt"))]
    assert played(scripts[0]).battle.ending == "victory"
    standard = played("\n".join(scripts[:3])).battle
    assert (standard.rules.name, standard.ending) == ("standard", "victory")
