"""From one battle to the next: its rules, a side's whole roster, and the names that the table uses."""

from referee.campaign.campaign import Campaign
from referee.i18n.explain import explain, message_for
from referee.i18n.terms import unit_name
from referee.tui.completion import completions
from tests.play import ask, campaign_notation, played, refused
from tests.shared import shared

FIRST = """
battle One rules standard
rule arcs off heat off
side Davion
unit enf ENF-4R
unit grf GRF-1N
unit cic CDA-2A
side Kurita
unit hbk HBK-4G
set grf structure CT 0
end
"""


def test_only_the_prompt_keeps_the_last_rules_and_an_export_spells_them_out():
    campaign = played(FIRST)
    rules = campaign.battle.rules
    outcome = campaign.enter("bataille Golden rule", at_prompt=True)
    assert outcome.text == 'battle "Golden rule" rules standard rule arcs off heat off'
    assert campaign.battle.rules == rules == played(campaign_notation(campaign)).battle.rules
    assert campaign.enter("battle Golden rule arcs on").after.rules.name == "quickstart"
    assert campaign.battle.name == "Golden rule arcs on"
    assert refused(campaign, "battle X rules quickstart rule heat on").code == "not_in_rules"


def test_one_line_fields_a_side_and_says_who_is_left_out():
    campaign = played(FIRST + "battle Two rules standard\nunit hbk")
    outcome = campaign.enter("field davion")
    assert " ".join(map(message_for, outcome.notices)) == (
        "From the roster, for Davion: enf, cic. grf is left out: grf was destroyed. "
        "Repair it first, with “repair grf”."
    )
    sides = {"hbk": "Kurita", "enf": "Davion", "cic": "Davion"}
    assert {tag: unit.side for tag, unit in campaign.battle.units.items()} == sides
    assert ask(played(campaign_notation(campaign))) == ask(campaign)
    assert "grf was destroyed" in explain(refused(campaign, "field"))
    assert "Did you mean Davion?" in explain(refused(campaign, "field Davoin"))
    campaign.enter("undo")
    assert (list(campaign.battle.units), campaign.battle.sides) == (["hbk"], ("Kurita",))
    campaign.enter("redo")
    assert list(campaign.battle.units) == list(sides)


def test_a_clan_mech_keeps_the_name_that_the_table_used():
    campaign = Campaign(None, create=True)
    campaign.catalogue.add([shared("corpus", "mtf", "current", "other", "Mad Cat (Timber Wolf) Prime.mtf")])
    assert completions(campaign, "unit tw timb") == ['unit tw "Timber Wolf Prime"']
    campaign.run("battle One\nside Wolf\nunit tw Timber Wolf Prime\nunit mc Mad Cat Prime")

    def names(campaign):
        return [unit_name(campaign.battle, tag) for tag in ("tw", "mc")]

    assert names(campaign) == ["Timber Wolf", "Mad Cat"]
    assert ask(campaign)["units"]["tw"]["design"] == "Mad Cat (Timber Wolf) Prime"
    campaign.enter('amend 3 unit tw "Mad Cat (Timber Wolf) Prime" gunnery 2')
    campaign.run("end\nbattle Two\nfield Wolf")
    assert names(campaign) == names(played(campaign_notation(campaign))) == ["Timber Wolf", "Mad Cat"]
    campaign.run("resume 1\namend 3 unit tw Mad Cat Prime gunnery 2")
    assert names(campaign) == ["Mad Cat tw", "Mad Cat mc"]
