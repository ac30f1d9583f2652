"""What the pages offer and what their keys enter, over HTTP."""

import random
import re
import sqlite3
from contextlib import closing

import pytest

from referee.battle.commands import MoveUnit, Roll
from referee.cli.console import _Console
from referee.errors import LockedFile, StaleError
from referee.phones import guards, hub
from referee.phones.guards import RateLimit
from referee.phones.moments import turn_moment
from referee.store import database
from scripts.benchmark.tap_turn import TURN, seated, tap_turn
from tests.battle.game import custom
from tests.phones.scripts import DECLARING, MOVING, ROLLING, SET_UP
from tests.play import DUEL, ask
from tests.random_battles import table_for
from tests.test_keys import TYPIST


def both(club):
    return club.join("Alice", "Davion"), club.join("Bob", "Kurita")


@pytest.fixture
def at_any_pace(monkeypatch):
    monkeypatch.setattr(RateLimit, "is_reached", lambda *_arguments: False)


def test_the_recorded_turn_needs_few_taps_and_no_key_of_the_referees(serve, at_any_pace):
    club = serve(TURN["setup"], saved=False)
    pages = seated(club.server.link)
    most = tap_turn(pages)
    assert most["move"] <= 5 and most["fire"] <= 3
    assert 6 * max(page.taps for page in pages.values()) <= TURN["released_keys"]
    assert club.do(ask, club.campaign)["units"] == TYPIST["type_turn"]("dice")[1]["units"]


def test_a_page_names_its_battles_edition(serve):
    club = serve("battle Ford rules core\nside Davion\nunit enf ENF-4R", saved=False)
    assert "Ford · Core Rulebook" in club.join("Alice", "Davion").look()


def test_with_no_positions_a_move_and_a_declaration_take_three_taps_and_a_die_one(serve):
    club = serve(MOVING)
    alice = club.join("Alice", "Davion")
    alice.tap("Running", 5)
    assert "Enforcer runs 5 hexes (5 MP). Fires at +2, is hit at +2." in alice.look()
    alice.tap("Move")
    assert club.last == ("Alice", "move enf run 5")
    club.referee("move rest stand")
    alice.tap("hbk", 4)
    assert "AC/10 RA 10 damage · heat 3 6+ 72%" in alice.look() and "Ends on heat 1" in alice.look()
    alice.tap("Declare")
    assert club.last == ("Alice", "fire enf hbk range 4 with 1 2")  # The small laser is out of range.
    club.referee("hold rest")
    assert "AC/10 at the Hunchback: 6 or more 6+ 72% 4 base +2 own move" in alice.look()
    alice.tap(9)
    assert "needs 6: rolled 9, a hit." in alice.look()
    alice.tap("Miss", "Give only the result")
    assert "For a roll of 2, give the dice" in alice.look()
    alice.tap("LT")
    assert club.battle.units["hbk"].mech.armor["LT"] == 20 - 10


def test_on_a_board_a_mech_backs_up_and_dives_on_the_enemy_whose_hex_is_tapped(serve):
    units = "side Davion\nunit enf ENF-4R at 0804 S\nunit shd SHD-2H at 0604 S\n"
    club = serve(f"battle Duel rules total\nmap blank\n{units}side Kurita\nunit hbk HBK-4G at 0607 N\n")
    club.referee("initiative 8 5", "move hbk stand")
    alice = club.join("Alice", "Davion")
    alice.tap("0803", "Terrain and other options")
    assert "walks 1 hex to 0803 S (1 MP)" in alice.look() and alice.key("rough") is None
    alice.tap("Terrain at the end", "rough", "Then lies down", "Move")
    assert club.last == ("Alice", "move enf walk 1 to 0803 S in rough prone")
    alice.tap("Jumping", "0607", "hbk", "Move")
    assert club.battle.units["shd"].moved.charge_target == "hbk"


def test_a_tokens_number_and_damage_take_a_tap_each(serve):
    club = serve(SET_UP + "unit tnk token Vedette\ninitiative 8 5\nmove rest stand")
    club.join("Bob", "Kurita").tap("tnk", "enf", 8, 10, "Declare")
    assert club.last == ("Bob", "attack tnk enf need 8 damage 10")


def test_a_declaration_is_prepared_while_others_move_and_sent_with_one_tap(serve):
    club = serve(MOVING + "move enf stand\nmove shd stand")
    alice = club.join("Alice", "Davion")
    alice.tap("cic", 3, "3 Small Laser")
    assert alice.key("Declare") is None and "Ready for when all have moved" in alice.look()
    club.referee("move rest stand")
    alice.tap("Declare")
    assert club.last == ("Alice", "fire enf cic range 3 with 1 2")


def test_several_targets_go_together_even_from_the_last_to_declare(serve):
    club = serve(DECLARING + "hold shd\nhold hbk\nhold cic")
    alice = club.join("Alice", "Davion")
    alice.tap("hbk", 3, "2 Large Laser", "Terrain and other options", "twisted left", "Add another attack", 5)
    alice.tap("Declare")
    attacks = club.battle.units["enf"].attacks
    assert [(a.target, [shot.need for shot in a.shots]) for a in attacks] == [
        ("hbk", [4, 8]),
        ("cic", [4 + 1]),
    ]


def test_attackers_roll_at_once_and_a_request_counts_once(serve):
    club = serve(ROLLING)
    alice, bob = both(club)
    first, hers = bob.key("9"), alice.key("3")
    assert [bob.press(first, "request-1"), alice.press(hers), bob.press(first, "request-1")] == [200] * 3
    assert bob.press(first) == 409 and "no longer owed" in bob.look()
    rolled = [(r.roll.weapon, r.dice.total) for line in club.campaign.history.lines[-2:] for r in line.rolled]
    assert rolled == [("AC/20", 9), ("AC/10", 3)]
    alice.tap("Roll for me")
    assert [rolled.dice.by for rolled in club.campaign.history.lines[-1].rolled] == ["program"]


def test_what_a_sleeping_phone_sends_never_lands_on_a_later_moment(serve):
    club = serve(SET_UP)
    alice = club.join("Alice", "Davion")
    initiative = alice.key("8")
    club.referee("initiative 6 6")
    assert alice.press(initiative) == 409  # It was not rolled for the tie.
    club.referee("initiative 8 5")
    alice.tap("Standing")
    move = alice.key("Move")
    club.referee("move rest stand")
    alice.look()
    hold = alice.key("No attack")
    club.referee("hold rest")
    assert alice.press(hold) == 409  # Not a physical attack either.
    club.referee("hold rest", "initiative 8 5")
    assert alice.press(move) == 409 and "Play has moved on" in alice.look()


def test_a_breach_waits_for_the_referee(serve):
    club = serve(MOVING)
    alice, bob = both(club)
    for page in (alice, bob):
        page.tap(4, "Terrain and other options", "Hexsides turned: more", "Ask the referee")
        assert "Asked of the referee" in page.look()
    assert club.last[0] == "referee"
    club.do(club.hub.allow, club.hub.requests[0])
    assert club.last == ("Alice", "move enf walk 4 turns 1 !") and "has allowed it" in alice.look()
    club.do(club.hub.decline, club.hub.requests[0])
    assert "has declined" in bob.look() and not club.battle.units["hbk"].move
    bob.tap("Ask the referee")
    club.referee("move hbk walk 3")
    assert club.hub.requests == [] and "it was not entered" in bob.look()


def test_an_answer_never_goes_to_a_request_that_has_just_taken_anothers_place(serve, monkeypatch):
    monkeypatch.setattr(hub, "monotonic", lambda: 1000.0)
    club = serve(MOVING)
    alice, bob = both(club)
    for page in (alice, bob):
        page.tap(4, "Terrain and other options", "Hexsides turned: more", "Ask the referee")
    assert club.do(club.hub.request_to_answer).seat.name == "Alice"
    alice.tap("Never mind")
    with pytest.raises(StaleError):
        club.do(club.hub.request_to_answer)
    monkeypatch.setattr(hub, "monotonic", lambda: 1002.0)
    assert club.do(club.hub.request_to_answer).seat.name == "Bob"


def test_a_locked_file_is_not_tried_by_every_page_and_loses_no_request(serve, monkeypatch):
    monkeypatch.setattr(database, "BUSY_TIMEOUT_S", 0)
    monkeypatch.setattr(guards, "monotonic", lambda: 1000.0)
    club = serve(MOVING)
    alice, bob = both(club)
    bob.tap(4, "Terrain and other options", "Hexsides turned: more", "Ask the referee")
    alice.tap(2)
    move = alice.key("Move")
    with closing(sqlite3.connect(club.campaign.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert alice.press(move, "request-1") == 503 and "cannot be written just now" in alice.look()
        with pytest.raises(LockedFile):
            club.do(club.hub.allow, club.hub.requests[0])
    assert alice.press(move, "request-1") == 503 and len(club.hub.requests) == 1
    monkeypatch.setattr(guards, "monotonic", lambda: 1011.0)
    assert alice.press(move, "request-1") == 200 and club.last == ("Alice", "move enf walk 2")


def test_a_die_is_taken_back_although_others_have_rolled_since(serve):
    club = serve(ROLLING)
    alice, bob = both(club)
    alice.tap(3)
    bob.tap(9, 2)
    alice.tap("That was wrong", "Take it back")
    assert club.last[0] == "Alice" and "AC/10 at the Hunchback" in alice.look()
    assert "AC/20: where does 20 damage land" in bob.look()


def test_the_referee_is_asked_to_take_back_a_move_that_was_fired_at_or_the_programs_die(serve):
    club = serve(MOVING)
    alice, bob = both(club)
    alice.tap(3, "Move")
    club.referee("move rest stand", "fire hbk enf range 3", "hold rest")
    bob.tap("Roll for me")
    before = club.campaign.history
    for page in (alice, bob):
        page.tap("That was wrong", "Take it back")
    assert club.campaign.history is before
    assert [type(request.quoted.line.command) for request in club.hub.requests] == [MoveUnit, Roll]
    assert "to take back entry 9: Enforcer walks 3 hexes (3 MP)." in alice.look()


def test_the_referee_is_asked_to_take_back_a_die_of_a_battle_that_is_over(serve):
    club = serve(ROLLING)
    alice = club.join("Alice", "Davion")
    alice.tap(3)
    club.referee("end")
    alice.tap("That was wrong", "Take it back")
    assert club.last == ("referee", "end") and len(club.hub.requests) == 1


def test_serve_asks_in_the_referees_language_until_it_has_an_answer(serve, capsys):
    club = serve(MOVING)
    console = _Console(club.hub)
    line = {"id": "12345678", "lines": ["move enf run 9"], "moment": turn_moment(club.campaign)}
    club.join("Zoé", "Davion", language="fr").request("/enter", line)
    for letter in (b"?", b"y", b"n"):
        club.do(console._answer, letter)
    assert capsys.readouterr().err.count("Zoé asks: Enforcer runs 9 hexes (9 MP) – ") == 2
    assert club.last == ("Zoé", "move enf run 9 !")


def test_hits_and_corrections_reach_the_page_in_its_own_language(serve):
    club = serve(ROLLING)
    alice = club.join("Alice", "Davion", language="fr")
    with alice.open("/events") as stream:
        views = (line.decode("unicode_escape") for line in stream if line.startswith(b"data: {"))
        assert "AC/10 sur Hunchback" in next(views)
        club.referee("roll hbk 9 2 7")
        assert "torse central" in next(views)
        club.referee(f"amend {club.campaign.history.lines[-1].number} roll hbk 9 2 9")
        assert "jambe gauche" in next(views)
        with alice.open("/events"):  # One stream for each seat.
            assert b"event: replaced" in stream.read()


def test_a_late_correction_is_announced_to_the_player_whose_mech_it_changes(serve):
    club = serve(MOVING + "damage hbk LA 5\nmove rest stand\nhold rest\nhold rest\ninitiative 8 5")
    alice, bob = both(club)
    club.referee("amend 9 damage hbk LA 7", "note later")
    summary = f"Entry 9 is corrected. hbk: LA armor {16 - 5} → {16 - 7}"
    assert f"On your 'Mechs · newest first {summary}" in bob.look() and "corrected" not in alice.look()
    alice.tap("Log")
    assert re.search(rf"Note: later \d+ {summary} \d+ Initiative", alice.look())
    club.referee("undo", "undo")
    assert "corrected" not in alice.look() + bob.look()
    club.referee("redo")
    assert summary in bob.look()
    club.referee("move rest stand", "hold rest", "hold rest", "initiative 8 5")
    assert "corrected" not in bob.look() and summary in alice.look()


def test_a_correction_shows_only_the_players_own_mechs_and_goes_below_newer_damage(serve):
    club = serve(MOVING + "move hbk walk 1\nmove rest stand\nfire enf hbk range 3\nfire hbk enf range 3")
    alice, bob = both(club)
    club.referee("amend 9 move hbk run 3", "damage enf LA 5")
    damage = f"Enforcer, left arm: mark 5 armor, {14 - 5} left."
    assert f"newest first {damage} Entry 9 is corrected. Entry 11, to hit for enf" in alice.look()
    assert "to hit for hbk" not in alice.look()
    assert "to hit for hbk" in bob.look() and "to hit for enf" not in bob.look()
    alice.tap("Log")
    assert "to hit for hbk" in alice.look()


def test_losses_outlast_small_hits_and_every_line_is_newest_first(serve):
    club = serve(DECLARING + "set hbk armor LA 0\ndamage hbk LL 1\ndamage hbk LA 8")
    bob = club.join("Bob", "Kurita")
    assert "in the log" not in bob.look()
    club.referee(*["damage hbk RL 1"] * 4)
    hits = " ".join(f"Hunchback, right leg: mark 1 armor, {20 - count} left." for count in (4, 3, 2))
    loss = "Hunchback, left arm: mark 8 structure, destroyed."
    assert f"{hits} {loss} Earlier damage is in the log." in bob.look()
    club.referee("hold rest", "hold rest", "initiative 8 5")
    assert "On your 'Mechs" not in bob.look()


def test_one_entrys_hits_are_newest_first_and_leave_out_the_enemys(serve):
    club = serve(
        MOVING
        + "move hbk stand\nmove enf run 3 charge hbk\nmove rest stand\nhold rest\ncharge enf hbk\nhold rest"
    )
    club.referee("roll 12 8 7 7 9")  # Three groups of 5 on the target, and one on the attacker.
    look = club.join("Bob", "Kurita").look()
    assert re.search(rf"newest first [^.]*{26 - 10} left\. [^.]*{26 - 5} left\.", look)
    assert "Enforcer, left leg" not in look and "Enforcer, left leg" in club.join("Alice", "Davion").look()


def test_a_percentage_is_the_share_of_all_points_left(serve):
    club = serve(DUEL + "damage enf HD 6", saved=False)
    assert f"{(134 - 6) / 134:.0%}" in club.join("Eve").look()


def test_a_player_places_a_mech_on_a_free_hex_and_may_take_that_back(serve):
    club = serve(SET_UP + "map blank\nset hbk at 0808 N")
    alice = club.join("Alice", "Davion")
    alice.tap("Place on the map enf", "0808")
    assert alice.key("Place it") is None
    alice.tap("0707", "Facing: S", "Place it")
    assert club.last == ("Alice", "set enf at 0707 S") and alice.key("Place on the map enf") is None
    alice.tap("That was wrong", "Take it back")
    assert club.battle.units["enf"].hex is None and alice.key("Place it")  # Its panel is open again.


def test_a_hex_behind_a_cliff_is_gray_and_shows_no_cost(serve):
    cliff = "terrain level 3 0706 0806 0906 0805"
    units = "side Davion\nunit enf ENF-4R at 0804 S\nside Kurita\nunit hbk HBK-4G at 0101 N"
    club = serve(f"battle Duel rules total\nmap blank\n{cliff}\n{units}\ninitiative 5 8")
    alice = club.join("Alice", "Davion")
    alice.tap("Running", "0806")
    gray = re.findall(r'aria-label="(\d{4})[^"]*" class="far"', alice.html)
    assert {"0806", "0807"} <= set(gray) and "0705" not in gray
    assert "No open way reaches 0806. Ask the referee" in alice.look()
    alice.tap("0807")  # Around the cliff, it is more than 6 MP.
    assert "runs 3 hexes" not in alice.look() and alice.key("Move") is None


def test_a_player_with_no_mech_in_the_new_battle_is_invited_to_take_one(serve):
    club = serve(SET_UP)
    alice, watcher = club.join("Alice", "Davion"), club.join("")
    club.referee("end", "battle Second", "side Steiner", "unit atl Atlas")
    assert "None of your 'Mechs" in alice.look() and "None of your 'Mechs" not in watcher.look()
    alice.tap("Take a side, or some 'Mechs", "Steiner", "Play")
    assert "None of your 'Mechs" not in alice.look()


def test_a_weapon_says_what_it_does_in_place_of_damage(serve, tmp_path):
    unit = custom(tmp_path, 'tech = "clan"', LT=["Plasma Cannon", "Plasma Cannon Ammo"], RT=["TAG (Clan)"])
    sides = f"side Davion\nunit {unit}\nside Kurita\nunit hbk HBK-4G"
    alice = serve(f"battle B rules total\n{sides}\ninitiative 8 5\nmove rest stand").join("Alice", "Davion")
    alice.tap(3)
    assert "2D6 heat to the target · heat 7" in alice.look() and "0 damage" not in alice.look()
    alice.tap("'Mechs")
    assert "Plasma Cannon: 2D6 heat to the target." in alice.look()


def test_sheets_log_replay_and_downloads(serve):
    club = serve(ROLLING + "roll hbk 9 2 7")
    page = club.join("")
    assert "Davion has the initiative" in page.look() and "mark 20 armor, 3 left" in page.look()
    page.tap("'Mechs", "hbk")
    assert "AC/20 (LT) 4/5" in page.look()
    page.tap("Log", "Replay", "Next line")
    assert "Enforcer stands still." in page.look()
    assert page.request("/sheets.pdf")[1].startswith("%PDF") and "Duel" in page.request("/report.html")[1]


def test_a_page_waits_for_a_battle(serve):
    club = serve("")
    page = club.join("Alice")
    assert "The referee is setting up." in page.look()
    assert page.request("/sheets.pdf")[0].status == 409


@pytest.mark.parametrize(("rules", "seed"), [("quickstart", 1), ("standard", 2), ("total", 3), ("core", 4)])
def test_random_taps_play_on_with_no_help(serve, at_any_pace, rules, seed):
    club, chance = serve("", saved=False), random.Random(seed)
    club.campaign.dice.seed(seed)
    for line in table_for(club.campaign, seed, rules, tokens=seed == 2).setup():
        club.referee(line)
    page = club.join("Alice", *club.battle.sides, language=chance.choice(["en", "fr"]))
    for _tap in range(1500):
        if club.battle.over or club.battle.turn > 1:
            return
        keys = [
            key for key in page.keys if "tab" not in key.body.get("choices", {}) and key.path != "/take-back"
        ]
        writing = [key for key in keys if key.path == "/enter"]
        assert page.press(chance.choice(writing if writing and chance.random() < 0.5 else keys)) == 200, (
            page.look()
        )
        for request in club.hub.requests:
            club.do(club.hub.allow, request)
            page.look()
    pytest.fail(page.look())
