"""Which language is spoken, and what the commands say in it."""

import subprocess
import sys
from pathlib import Path

import pytest

from referee.campaign.demo import demo_campaign
from referee.campaign.places import save_language
from referee.cli.group import referee
from referee.i18n.language import speaking
from tests.cli.calls import call
from tests.play import played
from tests.reports.pdfs import collisions, pages_of, said
from tests.tui.screen import FIRED, opened


def spoken(*options):
    return "fr" if "Afficher" in call("show", "--help", *options).out else "en"


@pytest.fixture
def file(tmp_path):
    played(FIRED + "9 4 7", tmp_path / "c.db")
    return tmp_path / "c.db"


@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ({}, "en"),
        ({"LANG": "fr_FR.UTF-8"}, "fr"),
        ({"LANG": "de_DE.UTF-8"}, "en"),
        ({"LC_ALL": "fr_CA", "LANG": "en_US"}, "fr"),
        ({"LC_ALL": "C", "LANG": "fr_FR"}, "en"),
        ({"LC_MESSAGES": "fr_BE", "LANG": "en_US"}, "fr"),
        ({"LANGUAGE": "de:fr:en", "LC_ALL": "en_US"}, "fr"),
        ({"LANGUAGE": "en", "LC_ALL": "fr_FR"}, "en"),
    ],
)
def test_the_language_follows_the_locale(monkeypatch, variables, language):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert spoken() == language


def test_the_setting_beats_the_locale_and_the_option_beats_both():
    save_language("fr")
    assert (spoken(), spoken("--lang", "en"), spoken("--lang=en")) == ("fr", "en", "en")
    save_language("klingon")
    assert (spoken(), spoken("--lang=fr")) == ("en", "fr")


async def test_the_language_changes_on_screen_and_is_remembered():
    async with opened(FIRED) as screen:
        await screen.enter("langue")
        assert "Roll 2D6" in screen.text
        assert "F1 Help" in screen.text
        await screen.enter("language")
        assert "Jetez 2D6" in screen.text
    assert spoken() == "fr"


@pytest.mark.parametrize("name", ["", *referee.commands])
def test_help_is_french_with_the_option_before_or_after(name):
    command = referee.commands.get(name, referee)
    text = call("--lang", "fr", *name.split(), "--help").out
    assert text == call(*name.split(), "--help", "--lang", "fr").out
    assert text.startswith("Usage\xa0:")
    english = [command.help, *(getattr(option, "help", None) for option in command.params)]
    assert not any(words[:30] in " ".join(text.split()) for words in english if words)
    assert "...\n" not in text.partition("\n")[2]  # Click cuts a long summary short.


def test_help_is_french_in_a_process_of_its_own():
    command = [sys.executable, "-m", "referee", "-h", "--lang", "fr"]
    assert "Afficher cette aide" in subprocess.run(command, capture_output=True, encoding="utf-8").stdout


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("shw", "La commande 'shw' n’existe pas"),
        ("show --nope", "L’option '--nope' n’existe pas"),
        ("backup", "Il manque l’argument 'FICHIER'"),
        ("log --format doc", "n’est pas parmi"),
        ("show --jsn", "Vouliez-vous dire '--json'"),
        ("show --json=yes", "L’option '--json' ne prend pas de valeur"),
        ("show --turn", "L’option '--turn' demande une valeur"),
        ("show --turn -1", "n’est pas un nombre entier d’au moins 0"),
        ("show a b", "Des arguments de trop (a b)"),
        ("--version=2", "ne prend pas de valeur"),
        ("units --level x", "'x' n’est pas un nombre entier de 1 à 5"),
        ("sheets --rules other", "n’est pas parmi 'quickstart', 'standard'"),
        ("units --tons lourd", "donnez un tonnage"),
        ("log --all --battle 1", "--all s’emploie avec"),
    ],
)
def test_usage_errors_are_french(arguments, words):
    done = call("--lang", "fr", *arguments.split())
    assert done.code == 2
    assert words in done.err
    assert "Erreur\xa0:" in done.err


def test_one_campaign_reads_in_either_language(file):
    assert "center torso: mark 10 armor" in call("log", "-c", file, "--lang", "en").out
    assert "torse central\xa0: cochez 10 de blindage" in call("log", "-c", file, "--lang", "fr").out
    for command in ("show --json", "roster --json", "battles --json", "log --format jsonl"):
        english, french = (call(*command.split(), "-c", file, "--lang", code) for code in ("en", "fr"))
        assert english == french
        assert english.code == 0


@pytest.mark.parametrize(
    ("rules", "words"),
    [("quickstart", "Règles d’initiation."), ("standard", "Évite l’explosion sur")],
)
def test_sheets_are_french_and_nothing_overlaps(rules, words):
    arguments = ["sheets", "--design", "AS7-D", "--rules", rules, "--lang", "fr"]
    assert call(*arguments, "-o", "fiche.pdf") == (0, "", "Écrit dans fiche.pdf\n")
    (page,) = pages_of(Path("fiche.pdf"))
    row = f"{'TC' if rules == 'quickstart' else 'TC*'} BD BD JD TD TC TG JG BG BG TE"
    for expected in (words, "PM de marche", "LOCALISATION DE L’IMPACT", row):
        assert expected in said(page)
    assert collisions(page) == []
    text = call(*arguments).out
    assert "Torse central" in text
    assert max(map(len, text.splitlines())) <= 80


def test_the_report_is_french(file):
    page = call("log", "-c", file, "--format", "html", "--lang", "fr").out
    for words in ('<html lang="fr">', "Rapport de bataille", "4 jets, moyenne 7,0", "cochez 10 de blindage"):
        assert words in page


def test_the_demo_is_plain_and_speaks_french():
    with speaking("fr"):
        campaign = demo_campaign()
    assert campaign.battle.name == "Retour au bois du Meunier"
    assert not campaign.battle.objectives
