"""Every screen in French at 80x24."""

import re

import pytest

from referee.campaign.demo import demo_campaign
from referee.tui.dialogs.dialog import Dialog
from referee.tui.panes.pane import Pane
from tests.play import played
from tests.tui.screen import FIRED, opened

MEANT = re.compile("chose…|c… »|arrière »…")  # Ellipses of our own.


def companies(rules):
    lines = [f"bataille Gué règles {rules}"]
    for side, design, row, facing in (("Davion", "ENF-4R", 8, "S"), ("Kurita", "HBK-4G", 9, "N")):
        units = (f"unité {side[0].lower()}{n}x {design} en 0{n}0{row} {facing}" for n in range(1, 7))
        lines += [f"camp {side}", *units]
    return "\n".join(lines) + "\n"


def fits(screen, *words):
    """Nothing is cut at the edge of its pane or shortened, and `words` are there."""
    top = screen.app.screen
    for pane in top.query(Pane):
        for row in pane._shown:
            text = "".join(span.text for span in row.spans).rstrip()
            assert len(text) <= pane.size.width or not pane.size.width, f"{text}\n{screen.text}"
    lines = screen.lines
    if isinstance(top, Dialog):
        box = top.children[0].region
        lines = [line[box.x : box.right] for line in lines[box.y : box.bottom]]
        assert "Échap" in lines[-2], screen.text
    assert "…" not in MEANT.sub("", "\n".join(lines).replace("\xa0", " ")), screen.text
    for word in words:
        assert word in screen.flowing, screen.text


def desk_fits(screen, *words):
    fits(screen, *words)
    assert all(key in screen.lines[-1] for key in ("F1 Aide", "F2 Choisir", "^Q Quitter"))


async def submit(screen, lines):
    """As a paste, which is quicker than key by key."""
    screen.app.screen.submit(lines)
    await screen.pilot.pause()


async def preview(screen, line):
    screen.app.screen.prompt.write(line)
    await screen.pilot.pause()


@pytest.mark.parametrize("rules", ["initiation", "standard"])
async def test_the_table_in_each_phase_with_six_a_side(rules):
    async with opened(companies(rules)) as screen:
        desk_fits(screen, "mise en place", "Jetez 2D6 d’initiative", "d1x", "k6x")
        await submit(screen, "8 5")
        await preview(screen, "k1 m0 p1")
        desk_fits(screen, "Kurita bouge", "Tir +1, défense +0")
        await submit(screen, "k1 c0\nd1 m0\nmouvement reste immobile")
        desk_fits(screen, "Kurita déclare", "sur place", "course 0", "d1x", "k6x")
        await preview(screen, "k1 d1 5 l1 tl")
        desk_fits(screen, "distance 5", "moy. +2", "hors de portée")
        await submit(screen, "k1 d1 avec ac20 ml\npasser reste\n12 2")
        desk_fits(screen, "12 touché", "2 manqué", "pour localiser AC/20")
        await submit(screen, "12")
        if rules == "initiation":
            desk_fits(screen, "TE perdu", "est détruit")
            return
        desk_fits(screen, "TE perdu", "Kurita attaque", "arr. ")
        await preview(screen, "k2 d2 pied")
        desk_fits(screen, "% attaque")
        await submit(screen, "k2 d2 pied\npasser reste\n2")
        desk_fits(screen, "de pilotage")
        await submit(screen, "fixer k3x chaleur 30\n12")
        desk_fits(screen, "évite l’arrêt")
        await submit(screen, "fin vainqueur Kurita")
        desk_fits(screen, "Kurita l’emporte")


@pytest.mark.parametrize(
    ("lines", "keys", "words"),
    [
        ("", "enter enter", "Initiative : 2D6 par camp"),
        ("8 5", "enter enter", "Hexagones parcourus"),
        ("8 5\nmouvement reste immobile", "enter enter enter", "Forêts légères traversées"),
        ("8 5\nmouvement reste immobile\npasser reste", "enter enter enter", "Niveau relatif de la cible"),
        ("8 5\nmouvement reste immobile\nd1 k1 avec ll\npasser reste\n9", "enter", "Impact Large Laser"),
    ],
    ids=["initiative", "move", "fire", "blow", "roll"],
)
async def test_the_menus_and_forms_of_a_turn(lines, keys, words):
    async with opened(companies("standard") + lines) as screen:
        for key in keys.split():
            await screen.press(key)
            fits(screen)
        fits(screen, words)


async def each_choice(screen, key, labels):
    for label in labels:
        await screen.press(key)
        fits(screen)
        menu = screen.app.screen
        await screen.pick(label)
        assert isinstance(screen.app.screen, Dialog)
        assert screen.app.screen is not menu
        fits(screen)
        await screen.press("escape")


async def test_the_forms_of_the_palette():
    async with opened(companies("standard")) as screen:
        labels = [
            "position",
            "le blindage",
            "hors attaque",
            "Finir",
            "Règles maison",
            "carte",
            "nouvelle bat",
        ]
        await each_choice(screen, "ctrl+p", labels)


async def test_the_home_screen_and_its_forms():
    async with opened("") as screen:
        desk_fits(screen, "Bienvenue")
    campaign = demo_campaign()
    campaign.enter("fin")
    async with opened(campaign) as screen:
        for words in ("Résultat", "Modèle", "Artillerie", "Montant"):
            desk_fits(screen, words)
            await screen.press("right")
        await screen.press("right")
        await each_choice(screen, "enter", ["Réparer enf", "Changer de pilote"])
        await screen.press("left", "left")
        await each_choice(screen, "enter", ["recette", "tarifs"])


async def test_help_log_and_board():
    async with opened(companies("standard") + "8 5") as screen:
        await screen.press("f1")
        fits(screen, "Mouvement", "h m4")
        for _page in range(10):
            screen.app.screen.action_move(22)
            fits(screen)
        await screen.press("escape", "f3")
        fits(screen, "Journal", "F7 Insérer avant", "F8 Rayer", "Échap Retour")
        await screen.press("escape", "f4")
        fits(screen, "X cible", "terrain dégagé", "Échap Retour")


async def test_a_correction():
    async with opened(FIRED + "9 4 7\n6 9\nmove hbk walk 3") as screen:
        await submit(screen, "corriger 13 jet 9 9 7")
        fits(screen, "pour localiser Large Laser", "Entrée Valider le jet")
        await screen.enter("6")
        fits(screen, "TD blindage 20 → 12", "Entrée Confirmer")
        await screen.press("escape")
        await submit(screen, "insérer 14 dommages hbk JG 20")
        fits(screen, "F7 Garder", "F6 Tout garder", "F8 Rayer", "F9 Tout rayer", "Échap Annuler")


async def test_replay_and_watch():
    campaign = played(FIRED + "9 4 7")
    async with opened(campaign, start="replay") as screen:
        await screen.press("end", "tab")
        fits(screen, "relecture", "cochez 10 de blindage", "Espace Lire", "F1 Aide", "Échap Retour")
        await screen.press("f1")
        fits(screen, "Aller à un tour")
    async with opened(campaign, start="watch") as screen:
        fits(screen, "spectateur", "En attente de l’initiative", "^Q Quitter")
