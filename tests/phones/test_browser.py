"""The real pages in Chromium at phone size, against `referee serve`."""

import random

import pytest

from tests.phones.browser import Phone, Served, chromium
from tests.phones.scripts import DECLARING
from tests.play import ask, played

SET_UP = """
battle Duel rules standard
side Davion
unit enf ENF-4R at 0803 S
side Kurita
unit hbk HBK-4G at 0808 N
"""
TYPED = """
initiative 8 5
move hbk walk 2 to 0806 N
move enf walk 2 to 0805 S
fire hbk enf with 1
fire enf hbk with 1 2
roll 9 7
roll hit 4 LT
roll 9
kick hbk enf
hold enf
roll 8 2
roll 10
initiative 3 11
move enf stand
move hbk stand
fire enf hbk with 1 2
hold hbk
roll 10 3 12
"""


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def serve(tmp_path, browser):
    servers = []

    def start(script):
        played(script, tmp_path / "club.db")
        servers.append(Served(tmp_path / "club.db"))
        return servers[0]

    yield start
    for context in browser.contexts:
        context.close()
    servers[0].kill()


def test_a_battle_from_two_pages_ends_as_its_typed_script(serve, browser):
    served = serve(SET_UP + "set hbk armor HD 1\n")
    alice, bob = (
        Phone(browser, served.link, "Élodie", "Davion…"),
        Phone(browser, served.link, "Bob", "Kurita…"),
    )
    alice.check_not_clipped("#tabs")
    assert not alice.page.evaluate("isSecureContext")
    bob.page.route("**/enter", lambda route: route.fulfill(status=500, body="<b>Broken</b>"), times=1)
    bob.tap(5)
    bob.sees("<b>Broken</b>")
    steps = [
        *((bob, [5]), (alice, [8]), (bob, ["0806…", "Move"]), (alice, ["0805…", "Move"])),
        *((bob, ["2 Medium…", "3 Medium…", "4 Small…", "Declare"]), (alice, ["3 Small…", "Declare"])),
        *((alice, ["Hit"]), (bob, [9]), (alice, [4, "Give only the result"]), (bob, [7]), (alice, ["LT", 9])),
        *((bob, ["Declare"]), (alice, ["No attack"]), (bob, [8, 2]), (alice, [10, 3]), (bob, [11])),
        *((alice, ["Standing", "Move"]), (bob, ["Standing", "Move"]), (alice, ["3 Small…", "Declare"])),
        *((bob, ["No attack"]), (alice, [10, 3, 12])),
    ]
    for phone, labels in steps:
        phone.tap(*labels)
        phone.check_layout()
        assert phone.page.evaluate("document.activeElement !== document.body")
    bob.sees("Davion wins")
    assert "Broken" not in bob.page.content()
    assert ask(served.campaign) == ask(played(SET_UP + "set hbk armor HD 1\n" + TYPED))
    with bob.page.expect_download() as download:
        bob.page.get_by_role("link", name="Record sheets").click()
    assert download.value.path().read_bytes().startswith(b"%PDF")
    for tab in ("'Mechs", "Log", "Replay", "Bob", "Français"):
        bob.tap(tab)
        bob.check_layout()
    bob.sees("Prenez un camp")


def test_four_pages_rolling_at_once_lose_and_double_nothing(serve, browser):
    pairs = {"enf": "hbk", "shd": "cic", "hbk": "shd", "cic": "enf"}
    served = serve(DECLARING + "".join(f"fire {tag} {target} range 3\n" for tag, target in pairs.items()))
    names = {"enf": "Enforcer…", "shd": "Shadow…", "hbk": "Hunchback…", "cic": "Cicada…"}
    phones = {tag: Phone(browser, served.link, tag.upper(), name) for tag, name in names.items()}
    given, chance = {tag: [] for tag in phones}, random.Random(1)

    def roll(tag, how="click"):
        """It does not wait for the answer."""
        given[tag].append(chance.choice([5, 6, 7, 8, 9]))
        getattr(phones[tag].key(str(given[tag][-1])), how)()

    def lose_the_answer(route):
        route.fetch(
            url=route.request.url.replace("table.test", "127.0.0.1"),
            headers=route.request.all_headers() | {"host": route.request.url.split("/")[2]},
        )
        route.abort()

    phones["enf"].page.route("**/enter", lose_the_answer, times=1)  # So it is sent again.
    for tag in phones:
        roll(tag, "dblclick")
    phones["shd"].page.reload()
    for phone in phones.values():
        phone.settle()
    assert dice_of(served) == given

    served.kill()
    phones["hbk"].sees("Out of date")
    for tag in phones:
        roll(tag)
    phones["cic"].sees("Not delivered yet")
    served.start()
    phones["cic"].page.reload()
    for tag in phones:
        roll(tag)
    for phone in phones.values():
        phone.settle()
        phone.page.get_by_text("Out of date").wait_for(state="hidden")
    assert dice_of(served) == given


def dice_of(served):
    """By 'Mech, the dice that the seat of its name entered."""
    history, dice = served.campaign.history, {}
    for entry in history.entries:
        for rolled in entry.body.line.rolled if entry.actor != "referee" else ():
            assert rolled.roll.unit == entry.actor.lower()
            dice.setdefault(rolled.roll.unit, []).append(rolled.dice.total)
    return dice
