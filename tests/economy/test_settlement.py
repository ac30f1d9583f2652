"""Settling a battle, and correcting it afterwards."""

import random
from contextlib import suppress
from importlib.resources import files

import pytest

from referee import Table
from referee.campaign.campaign import Campaign
from referee.campaign.integrity import check
from referee.errors import Refusal
from referee.reports.answers import roster_answer
from tests.economy.campaigns import BATTLE, WRECK, after, funds, gain, number_of
from tests.play import campaign_notation, played, refused


def offered(campaign):
    return [(item.kind, item.subject, item.option, item.amount) for item in campaign.unsettled()]


def test_the_worked_campaign(tmp_path):
    design = (
        files("referee.formats").joinpath("data/designs/library/vindicator-vnd-1r.toml").read_text("utf-8")
    )
    (tmp_path / "wreck.toml").write_text(design.replace("CT = 18", "CT = 10"), encoding="utf-8")
    table = Table()
    table.enter(
        f"""economy hotspots
        earn Company 3000 Warchest
        contract Company scale 1 pay 110 support 60 salvage 40 transport 50
        journey Company
        month
        battle Raid rules total
        side Company
        unit enf ENF-4R pilot Ann
        unit shd SHD-2H pilot Bo
        side Pirates
        unit hbk "{tmp_path / "wreck.toml"}"
        set enf structure LA 5
        set enf shots ac10 4
        damage shd LL 6
        set shd shots ac5 11
        set shd wounds 1
        {WRECK}
        end winner Company"""
    )
    assert table.roster()["units"]["hbk"]["bv"] == 1000
    assert "Settled for Company: 2900 → 3299." in table.enter("settle")
    roster = table.roster()
    assert [(line.get("purpose"), line["amount"]) for line in roster["ledger"]] == [
        (None, 3000),
        ("journey", -150),
        ("base_pay", 550),
        ("maintenance", -500),
        ("pay_successful", 500),
        ("salvage_share", 200),
        ("repair_structure", -40),
        ("rearming", -10),
        ("repair_armor", -11),
        ("rearming", -10),
        ("healing", -30),
        ("share", -100),
        ("share", -100),
    ]
    assert roster["funds"] == {"Company": 3299}


def test_it_never_pays_twice_and_one_undo_takes_it_back():
    campaign = after(WRECK + "damage enf RT 3")
    before = roster_answer(campaign.roster)
    assert gain(campaign, "settle") == 500 + 521 - 25 - 100
    settled = roster_answer(campaign.roster)
    assert gain(campaign, "settle") == 0
    assert refused(campaign, "collect Davion").code == "already_collected"
    assert campaign.enter("undo").notices[0].values == {"said": "settle 1"}
    assert roster_answer(campaign.roster) == before
    campaign.enter("redo")
    assert roster_answer(campaign.roster) == settled


def test_choices_change_the_items_and_what_is_left_is_offered_again():
    campaign = after(WRECK + "damage enf RT 3")
    assert refused(campaign, "settle repair shd off").code == "no_such_item"
    assert refused(campaign, "settle repair enf scrap").code == "no_such_option"
    assert gain(campaign, "settle pay Davion nothing salvage hbk keep repair enf off") == -250 - 100
    assert campaign.roster.member("hbk").fate == "rebuilt"
    assert offered(campaign) == [("repair", "enf", "repair", -25)]


def test_a_side_that_keeps_no_funds_is_left_alone():
    campaign = after("damage hbk RT 3\nset enf structure CT 0", winner="Kurita")
    campaign.enter("settle")
    assert funds(campaign) == {"Davion": 3000 + 250 - 100}
    assert campaign.roster.tags == ["shd", "hbk", "wsp"] and campaign.roster.member("hbk").needs_repair


def test_the_loser_repairs_a_wreck_only_if_the_winner_leaves_it():
    campaign = after(WRECK, "earn Kurita 100")
    assert gain(campaign, "settle", "Kurita") == 250
    campaign.enter("undo")
    assert gain(campaign, "settle salvage hbk off", "Kurita") == 250 - 250


def test_objectives_set_the_level_of_pay():
    campaign = after("objective Bridge\naward Kurita for Bridge", "earn Kurita 1", winner="Kurita")
    assert offered(campaign)[:2] == [
        ("pay", "Davion", "nothing", 0),
        ("pay", "Kurita", "all_objectives", 750),
    ]


def test_flat_prices_are_settled_too_and_no_prices_are_not():
    campaign = played(f"{BATTLE}damage enf RT 3\n{WRECK}end winner Davion")
    assert not campaign.unsettled() and refused(campaign, "settle").code == "needs_prices"
    assert gain(campaign, "earn Davion 100\nprice armor 10\nsettle") == 70
    assert offered(campaign) == [("salvage", "hbk", "keep", 0)]


def test_a_correction_flows_through():
    campaign = after(WRECK + "damage enf RT 3\nset shd wounds 6")
    campaign.enter("settle")
    assert gain(campaign, f"amend {number_of(campaign, 'damage enf')} set enf structure RT 4") == 25 - 100
    assert gain(campaign, f"strike {number_of(campaign, 'set shd')}") == 100
    assert gain(campaign, f"strike {number_of(campaign, 'set hbk')}") == -521
    assert campaign.roster.member("hbk").side == "Kurita"
    assert gain(campaign, f"amend {number_of(campaign, 'end')} end winner Kurita") == -250
    outcome = campaign.enter(f"insert {number_of(campaign, 'unit wsp') + 2} damage shd LL 1")
    assert outcome.offer == "settle"
    assert offered(campaign) == [("repair", "shd", "repair", -28)]


def test_a_kept_wreck_goes_back_unrepaired_when_the_winner_changes():
    campaign = after(WRECK)
    campaign.enter("settle salvage hbk keep")
    campaign.enter(f"amend {number_of(campaign, 'end')} end winner Kurita")
    wreck = campaign.roster.member("hbk")
    assert (wreck.side, wreck.fate, funds(campaign)) == ("Kurita", "destroyed", {"Davion": 3150})


def told(outcome):
    return [(each.code, *each.values.values()) for each in outcome.notices]


def test_a_reopened_battle_gives_back_its_shares_too():
    campaign = after()
    campaign.enter("settle")  # +500 pay, -100 for Ann.
    outcome = campaign.enter(f"strike {number_of(campaign, 'end')}")
    assert told(outcome) == [("funds_changed", "Davion", 3400, 3000)]
    assert roster_answer(campaign.roster)["pilots"][0]["points"] == 0
    assert told(campaign.enter("end winner Davion")) == [("funds_changed", "Davion", 3000, 3400)]


def test_a_battle_that_is_settled_during_the_next_leaves_that_one_its_shares():
    campaign = after()
    campaign.run("battle Two\nside Davion\nunit enf\nside Kurita\nunit hbk")
    assert refused(campaign, "settle").code == "settle_earlier"
    assert gain(campaign, "settle 1\nend winner Davion\nsettle") == 2 * (500 - 100)


def test_a_correction_says_that_it_takes_back_a_sale():
    campaign = after()
    campaign.run("settle\nsell enf")
    outcome = campaign.enter(f"insert {number_of(campaign, 'end')} damage enf LL 1")
    assert told(outcome) == [
        ("funds_changed", "Davion", 3400 + 516, 3400),
        ("back_in_roster", "enf"),
        ("more_to_settle",),
    ]


def test_a_ruling_after_the_end_offers_what_it_leaves_to_pay():
    campaign = after()
    campaign.enter("settle")
    assert campaign.enter("set enf armor LL 1").offer == "settle"


def test_a_correction_at_flat_prices_says_nothing_of_the_settlement():
    campaign = played(f"price armor 10\n{BATTLE}end winner Davion")
    assert told(campaign.enter(f"insert {number_of(campaign, 'end')} damage enf LL 1")) == []


def evening(campaign, chance):
    """A battle, its settlement, and orders and corrections after it. Many will be refused."""
    pick = chance.choice

    def tag():
        return pick("abcd")

    def side():
        return pick(["Red", "Blue"])

    def harm():
        kinds = ["armor RT 1", "structure LL 2", "structure HD 0", "structure CT 0", "wounds 2", "wounds 6"]
        return f"set {tag()} {pick([*kinds, 'shots ac10 3', 'structure LT 0', 'structure HD 0'])}"

    def correction():
        lines = campaign.history.lines
        number, last = pick(lines[2:] or lines).number, lines[-1].number
        changes = [f"amend {number} {harm()}", f"insert {last} {harm()}", f"strike {number}"]
        changes += [f"amend {last} end winner {side()}", f"insert {last} unit e ENF-4R"]
        changes += [f"strike {last}", "amend 2 side Green"]
        return f"{pick(changes)} then roll keep all strike all"

    def order():
        name = pick(["Ann", "Bo", "Cy"])
        return pick(
            [
                *[f"{verb} {tag()}" for verb in ("repair", "sell", "scrap", "abandon", "hire", "reload")],
                *[f"repair {tag()} armor 3", f"hire {tag()} {name}", f"improve {tag()} gunnery", "month"],
                *[
                    f"claim {tag()} {side()}",
                    f"salvage {tag()} {side()} !",
                    f"collect {side()}",
                    "repair all",
                ],
                *[f"share {name} 30", f"buy {tag()} ENF-4R side {side()}", "economy heal 7"],
                f"contract {side()} salvage 40 support {pick(['60', 'battle 20'])}",
            ]
        )

    yield f"battle Evening rules {pick(['quickstart', 'total'])}"
    for name, tags in (("Red", "ab"), ("Blue", "cd")):
        yield f"side {name}"
        for each in tags:
            yield from (f"unit {each}", f"unit {each} ENF-4R {pick(['', 'pilot Ann', f'pilot P{each}'])}")
    yield from (harm() for _ in range(4))
    yield f"end winner {side()}"
    yield from (pick([f"settle salvage {tag()} keep", f"settle repair {tag()} off"]), "settle")
    for _ in range(8):
        others = ["settle", "undo", "redo", "end", f"resume {chance.randint(1, 2)}"]
        yield pick([order(), order(), correction(), correction(), *others])


@pytest.mark.parametrize("seed", range(4))
def test_settling_correcting_undoing_and_exporting_agree(seed):
    campaign, chance = Campaign(), random.Random(seed)
    campaign.dice.seed(seed)
    campaign.run("economy hotspots\ncontract Red salvage 50\n" + "earn Blue 9" * (seed % 2))
    for _ in range(2):
        for line in evening(campaign, chance):
            before, head = roster_answer(campaign.roster), campaign.records.head
            with suppress(Refusal):
                campaign.enter(line)
            if line == "settle" and campaign.records.head != head:
                settled = roster_answer(campaign.roster)
                assert not campaign.unsettled()
                campaign.enter("undo")
                assert roster_answer(campaign.roster) == before
                campaign.enter("redo")
                assert roster_answer(campaign.roster) == settled
    check(campaign)
    again = played(campaign_notation(campaign))
    assert roster_answer(again.roster) == roster_answer(campaign.roster)
    assert offered(again) == offered(campaign)
