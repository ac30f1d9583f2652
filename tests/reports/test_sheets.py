import gettext
from dataclasses import replace
from pathlib import Path

import pytest

from referee.errors import Refusal
from referee.i18n import language
from referee.i18n.explain import message_for
from referee.reports import sheets
from referee.reports.sheets import local_paper, save_sheets
from referee.reports.sheets.bundle import battle_sheets, roster_sheets
from referee.reports.sheets.text import bundle_text
from tests.battle.game import custom
from tests.play import DUEL, played
from tests.reports.pdfs import collisions, inside, marks, pages_of, pips, plates, printed, said, struck_words

STANDARD = DUEL.replace("battle Duel", "battle Duel rules standard")
# The Hunchback HBK-4G, as its record sheet has it.
ARMOR = {"HD": 9, "CT": 26, "LT": 20, "RT": 20, "LA": 16, "RA": 16, "LL": 20, "RL": 20}
REAR = {"CT": 5, "LT": 4, "RT": 4}
STRUCTURE = {"HD": 3, "CT": 16, "LT": 12, "RT": 12, "LA": 8, "RA": 8, "LL": 12, "RL": 12}
DAMAGE = {"HD": 1, "CT": 2, "LT": 3, "RT": 4, "LA": 5, "RA": 6, "LL": 7, "RL": 8}
LONG_NAME = "Wolfgang Maximilian Aurelius von Steiner-Davion the Youngest"


def test_each_location_is_marked_as_the_record_says(tmp_path):
    script = DUEL + "".join(f"damage hbk {place} {points}\n" for place, points in DAMAGE.items())
    drawn = plates(printed(tmp_path, script, "hbk"))
    assert drawn.keys() == ARMOR.keys()
    for place, points in DAMAGE.items():
        assert drawn[place]["circles"] == (points, ARMOR[place] - points)
        assert drawn[place]["squares"] == (0, 0)
        assert str(ARMOR[place] - points) in drawn[place]["words"]
    assert sorted(["LA", "LT", "CT", "RT", "RA"], key=lambda place: drawn[place]["x"]) == [
        "LA",
        "LT",
        "CT",
        "RT",
        "RA",
    ]


def test_a_standard_sheet_marks_structure_rear_slots_heat_and_wounds(tmp_path):
    inner = {"HD": 1, "CT": 8, "LT": 7, "RT": 6, "LA": 2, "RA": 3, "LL": 4, "RL": 5}
    behind = {"CT": 3, "LT": 1, "RT": 2}
    lines = [f"set hbk armor {place} {ARMOR[place] - lost}" for place, lost in DAMAGE.items()]
    lines += [f"set hbk structure {place} {STRUCTURE[place] - lost}" for place, lost in inner.items()]
    lines += [f"set hbk rear {place} {REAR[place] - lost}" for place, lost in behind.items()]
    lines += ["set hbk slot CT 4 hit", "set hbk slot LL 4 hit", "set hbk heat 7", "set hbk wounds 2"]
    page = printed(tmp_path, STANDARD + "\n".join(lines), "hbk")
    drawn, text = plates(page), said(page)
    for place in ARMOR:
        assert drawn[place]["circles"] == (DAMAGE[place], ARMOR[place] - DAMAGE[place])
        assert drawn[place]["squares"] == (inner[place], STRUCTURE[place] - inner[place])
    for place, lost in behind.items():
        assert drawn[f"rear {place}"]["circles"] == (lost, REAR[place] - lost)
    assert struck_words(page) == ["Gyro", "Foot"]
    assert marks([box for box in pips(page.rects) if box["bottom"] < 95]) == (2, 4)
    assert "Heat now: 7" in text
    assert "Walking MP 2 of 4 Running MP 3 of 6" in text  # One for the foot, and one for the heat.
    for row in (
        "Left side LT* LL LA LA LL LT CT RT RA RL HD",
        "Front, rear CT* RA",
        "* Also a critical check: call out “2”, not the location.",
        "Owed when structure is damaged, and for a location roll of 2.",
        "Gunnery 4 Piloting 5",
        "Avoid shutdown on 4+ 6+ 8+ 10+",
        "Target prone: adjacent / not −2/+1",
        "Target immobile −4",
        "Kick LL 4 10 Kick RL 3 10",
        "Walking adds 1, running 2",
        "Base, as this sheet stands 9",  # 5, 3 for the gyro and 1 for the foot.
        "Lands on Front Right Right Rear Left Left",
        "5 points in fives",
    ):
        assert row in text


def test_the_sheet_says_who_when_and_what_is_left_to_fight_with(tmp_path):
    script = DUEL.replace("HBK-4G", 'HBK-4G pilot "Éloïse Żak" gunnery 3 piloting 6')
    script += (
        "initiative 8 5\nmove rest stand\nhold rest\nset hbk shots ac20 7\ndamage hbk LT 20\ndamage hbk RL 20"
    )
    page = printed(tmp_path, script, "hbk")
    text = said(page)
    for part in (
        "hbk Hunchback HBK-4G PILOT Éloïse Żak SIDE Kurita BATTLE Duel · end of turn 1 Tons 50",
        "Gunnery 3",
        "No shot if the woods between add up to 3 or more.",
        "This 'Mech cannot move or turn. Destroyed: left torso, right leg. Unusable: left arm.",
        "AC/20 RT 20 1–3 4–6 7–9",
        "Medium Laser LA 5 LOST",
        "AC/20 7/10",
        "Heavy woods 3",
        "Hexes 3+ 5+ 7+ 10+ 18+ 25+ To hit +1 +2 +3 +4 +5 +6",
        "CT RA RA RL RT CT LT LL LA LA HD",
    ):
        assert part in text
    assert "Piloting" not in text and "*" not in text  # These rules have neither that skill nor criticals.
    assert "CLUSTER" not in text  # It has no launcher.
    assert struck_words(page) == ["Medium", "Laser", "LA", "5"]
    assert marks(pips(page.rects)) == (3, 7)
    drawn = plates(page)
    assert "DESTROYED" in drawn["LT"]["words"]
    assert "UNUSABLE" in drawn["LA"]["words"]
    assert drawn["LA"]["circles"] == (0, 16)


def test_a_lost_torso_keeps_its_arms_weapon_struck_until_repaired(tmp_path):
    campaign = played(DUEL + "damage enf RT 17\nend")
    save_sheets(tmp_path / "before.pdf", roster_sheets(campaign.roster, ["enf"]))
    campaign.enter("repair enf")
    save_sheets(tmp_path / "after.pdf", roster_sheets(campaign.roster, ["enf"]))
    (before,), (after,) = pages_of(tmp_path / "before.pdf"), pages_of(tmp_path / "after.pdf")
    assert "AC/10" in struck_words(before)
    assert "AC/10 RA 10 LOST" in said(before)
    assert struck_words(after) == []
    assert "AC/10 RA 10 1–5 6–10 11–15" in said(after)


def test_a_large_roster_is_summed_up_on_one_last_page(tmp_path):
    roster = played(DUEL + "damage hbk HD 9").roster
    enforcer = roster.member("enf")
    roster.members |= {f"x{n}": replace(enforcer, serial=f"x{n}", tag=f"x{n}") for n in range(60)}
    save_sheets(tmp_path / "all.pdf", roster_sheets(roster), paper="letter")
    *pages, summary = pages_of(tmp_path / "all.pdf")
    assert len(pages) == 62
    assert "This 'Mech is destroyed." in said(pages[-1])
    for part in (
        "Force summary",
        "Davion Able to fight: 61 (3050 tons)",
        "x59 Enforcer ENF-4R 50 4/6",
        "destroyed",
    ):
        assert part in said(summary)
    assert max(char["bottom"] for char in summary.chars) < 792 - 20


def test_the_summary_lists_the_points_to_repair_and_gives_a_wreck_no_share(tmp_path):
    lines = ["set hbk armor CT 16", "set hbk rear CT 1", "set hbk structure LA 5", "damage enf HD 12", "end"]
    bundle = roster_sheets(played(STANDARD + "\n".join(lines)).roster)
    save_sheets(tmp_path / "all.pdf", bundle)
    text, lost = said(pages_of(tmp_path / "all.pdf")[-1]), f"Points lost: armor {10 + 4}, structure 3."
    assert lost in text and text.count("Points lost") == text.count("%") == 1
    assert f"hbk  {lost}" in bundle_text(bundle)


def test_nothing_is_cut_short_in_french(tmp_path):
    with language.speaking("fr"):
        save_sheets(tmp_path / "all.pdf", roster_sheets(played(STANDARD + "end").roster))
    assert not any("…" in said(page) for page in pages_of(tmp_path / "all.pdf"))


def crowded(folder, rules):
    """200 tons, twenty weapons, long names and much to say."""
    weapons = [("Medium Pulse Laser", "LA"), ("Medium Laser", "RA"), ("Machine Gun", "LT"), ("SRM 2", "RT")]
    (folder / "big.toml").write_text(
        f'name = "{LONG_NAME}"\ntons = 200\nwalk = 2\nunrefereed = ["Guardian ECM Suite"]\n'
        "armor = { HD = 12, CT = 90, LT = 64, RT = 64, LA = 66, RA = 66, LL = 84, RL = 84 }\n"
        + "".join(f'[[weapons]]\nname = "{name}"\nlocation = "{at}"\ncount = 5\n' for name, at in weapons)
    )
    layer = "armor" if rules == "quickstart" else "structure"
    return (
        f'battle "{LONG_NAME}" rules {rules}\nside "{LONG_NAME}"\n'
        f'unit big "{folder / "big.toml"}" pilot "{LONG_NAME}" at 1407 SW\n'
        + "".join(f"set big {layer} {place} 0\n" for place in ("LT", "LL", "RL", "HD"))
    )


class Wordy(gettext.NullTranslations):
    def gettext(self, message):
        return message + "m" * (len(message) // 3)


def assert_tidy(page):
    assert collisions(page) == []
    assert min(char["size"] for char in page.chars) > 5.99
    margins = {"x0": 20, "x1": page.width - 20, "top": 20, "bottom": page.height - 20}
    assert all(inside(thing, margins) for thing in page.chars + page.curves + page.rects)


@pytest.mark.parametrize(
    ("rules", "paper"), [("quickstart", "a4"), ("standard", "letter"), ("core", "letter")]
)
def test_nothing_overlaps_on_a_crowded_sheet(tmp_path, rules, paper):
    page = printed(tmp_path, crowded(tmp_path, rules), "big", paper)
    assert_tidy(page)
    assert said(page).count(LONG_NAME) == 4
    assert "20 Machine Gun" in said(page)
    assert "Guardian ECM Suite" in said(page)
    assert plates(page)["CT"]["circles"] == (0, 90)


@pytest.mark.parametrize(("rules", "paper"), [("quickstart", "letter"), ("standard", "a4")])
def test_nothing_overlaps_in_a_wordier_language(tmp_path, monkeypatch, rules, paper):
    monkeypatch.setattr(language, "_translations", lambda _language: Wordy())
    assert_tidy(printed(tmp_path, crowded(tmp_path, rules), "big", paper))


@pytest.mark.parametrize(
    ("design", "rules", "paper", "size"),
    [("Locust", "quickstart", "a4", (595, 842)), ("Atlas", "standard", "letter", (612, 792))],
)
def test_pips_are_large_enough_for_a_pencil_on_either_paper(tmp_path, design, rules, paper, size):
    page = printed(tmp_path, f"battle B rules {rules}\nside S\nunit one {design}", "one", paper)
    assert (round(page.width), round(page.height)) == size
    assert_tidy(page)
    assert min(pip["width"] for pip in pips(page.curves)) / 72 * 25.4 > 2
    assert not page.images
    assert all("+DejaVuSans" in char["fontname"] for char in page.chars)  # The plus marks an embedded subset.


def test_a_missing_letter_draws_a_warning(tmp_path):
    battle = played(DUEL.replace("HBK-4G", 'HBK-4G pilot "<b>Дима 黒龍"')).battle
    (warning,) = save_sheets(tmp_path / "s.pdf", battle_sheets(battle, ["hbk"]))
    assert "黒 龍" in message_for(warning)
    assert "<b>Дима ��" in said(pages_of(tmp_path / "s.pdf")[0])


def test_a_fallback_font_supplies_missing_letters(tmp_path):
    # Any font will do that has a letter which ours lacks: here, our own bold one and its bold mathematical A.
    battle = played(DUEL.replace("HBK-4G", "HBK-4G pilot \U0001d5d4")).battle
    bundle, bold = (
        battle_sheets(battle, ["hbk"]),
        Path(sheets.__file__).parent / "fonts" / "DejaVuSans-Bold.ttf",
    )
    assert [notice.code for notice in save_sheets(tmp_path / "s.pdf", bundle)] == ["export_missing_letters"]
    assert save_sheets(tmp_path / "s.pdf", bundle, font=bold) == []
    assert "�" not in said(pages_of(tmp_path / "s.pdf")[0])


@pytest.mark.parametrize("content", [None, b"", b"not a font", b"\0\1\0\0" + b"\7" * 40])
def test_a_file_that_is_no_font_is_refused(tmp_path, content):
    if content is not None:
        (tmp_path / "font.ttf").write_bytes(content)
    with pytest.raises(Refusal, match="export_bad_font"):
        save_sheets(tmp_path / "s.pdf", battle_sheets(played(DUEL).battle), font=tmp_path / "font.ttf")
    assert not (tmp_path / "s.pdf").exists()


@pytest.mark.parametrize(
    ("script", "tags", "paper", "code"),
    [
        ("battle Empty", [], None, "export_nothing"),
        (DUEL, ["x"], None, "unknown_tag"),
        (DUEL, [], "a5", "export_bad_paper"),
    ],
)
def test_refusals(tmp_path, script, tags, paper, code):
    with pytest.raises(Refusal, match=code) as caught:
        save_sheets(tmp_path / "s.pdf", battle_sheets(played(script).battle, tags), paper)
    assert message_for(caught.value)


@pytest.mark.parametrize(
    ("settings", "paper"),
    [
        ({"LANG": "en_US.UTF-8"}, "letter"),
        ({"LANG": "fr_CA"}, "letter"),
        ({"LANG": "fr_FR.UTF-8"}, "a4"),
        ({"LANG": "C"}, "a4"),
        ({"LANG": "en_US.UTF-8", "LC_PAPER": "en_GB.UTF-8"}, "a4"),
        ({"LC_ALL": "es_MX.UTF-8", "LC_PAPER": "en_GB.UTF-8"}, "letter"),
    ],
)
def test_the_paper_follows_the_locale(monkeypatch, settings, paper):
    for variable in ("LC_ALL", "LC_PAPER", "LANG"):
        monkeypatch.setenv(variable, settings.get(variable, ""))
    assert local_paper() == paper


def test_a_later_design_shows_its_modes_its_bins_its_build_and_its_hits(tmp_path):
    unit = custom(
        tmp_path,
        'tech = "inner_sphere"\nyear = 3070\nengine = "fusion"',
        LT=["MML 7 x4", "MML-7 LRM Ammo", "MML-7 SRM Ammo", "CASE", "Triple-Strength Myomer x2"],
        RT=["Snub-Nose PPC x2", "Medium Pulse Laser"],
    )
    page = printed(tmp_path, f"battle B rules total\nside S\nunit {unit}\nset own slot CT 1 hit", "own")
    assert_tidy(page)
    for part in (
        "Inner Sphere · 3070 · Fusion engine · CASE: LT · Triple-Strength Myomer",
        "MML 7 LRM LT 4 7×1 6 1–7 8–14 15–21 ↳ SRM 4 7×2 – 1–3 4–6 7–9",
        "Snub-Nose PPC RT 10 10/8/5 – 1–9 10–13 14–15",
        "Medium Pulse Laser RT 4 6 −2 – 1–2 3–4 5–6",
        "MML 7 LRM (LT) 17/17 MML 7 SRM (LT) 14/14",
        "CLUSTER HITS 2D6 2 3 4 5 6 7 8 9 10 11 12 Size 7 2 2 3 4 4 4 4 6 6 7 7 FALLS",
    ):
        assert part in said(page)
    brackets = [curve for curve in page.curves if abs(curve["width"] - 2) < 0.1]
    assert len(brackets) == 2  # The launcher and the PPC. The myomer cannot be hit.
    (hits,) = page.search("Hits taken")
    below = {"x0": hits["x0"], "x1": page.width, "top": hits["bottom"], "bottom": hits["bottom"] + 32}
    assert marks([box for box in pips(page.rects) if inside(box, below)]) == (1, 6)  # Of 3, 2 and 2.


def test_weapons_that_are_alike_share_a_row_when_room_is_short(tmp_path):
    places = ("LA", "RA", "LT", "RT")
    weapons = "".join(f'[[weapons]]\nname = "Small Laser"\nlocation = "{at}"\ncount = 8\n' for at in places)
    armor = "{ HD = 9, CT = 20, LT = 10, RT = 10, LA = 10, RA = 10, LL = 20, RL = 20 }"
    more = "".join(f'[[weapons]]\nname = "Flamer"\nlocation = "{at}"\ncount = 4\n' for at in ("LT", "RT"))
    (tmp_path / "many.toml").write_text(f"walk = 4\narmor = {armor}\n{weapons}{more}")
    page = printed(
        tmp_path, f'battle B rules total\nside S\nunit own "{tmp_path / "many.toml"}"', "own", "letter"
    )
    assert_tidy(page)
    assert "8 × Small Laser LA" in said(page) and "4 × Flamer RT 3 2 – 1 2 3 ↳ heat" in said(page)
