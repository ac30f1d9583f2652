"""How format-1.db and format-1.json were made: python -m tests.store.format_1

They stand for the files that players have, so they are never made again once the format is released.
"""

import json
import tempfile
from pathlib import Path

from referee.campaign.campaign import Campaign
from referee.campaign.integrity import copy_campaign
from referee.reports.answers import battle_answer, roster_answer, show_answer
from tests.formats.samples import BOARD, FORCE, mtf

FROZEN = Path(__file__).with_name("format-1.db")
EXPECTED = FROZEN.with_suffix(".json")
FILES = {
    "hill.board": BOARD,
    "lance.mul": FORCE,
    "ultra.mtf": mtf(RT=["ISUltraAC5"] * 5 + ["ISUltraAC5 Ammo"]),
}
SCRIPT = """
campaign "The Long Year"
battle "Première"
rule minimum_range on
map hill.board
terrain light 0301
side Davion
unit enf ENF-4R pilot "Zoé [Ace]" gunnery 3 at 0101 S
side Kurita
unit hbk HBK-4G
unit wsp WSP-1A
initiative 8 8
initiative 8 5
move hbk walk 2 in light
move rest stand
fire enf hbk range 3 with ac10 ll    # 14
fire hbk enf range 3 with ac20
hold rest
roll hbk 9 3+3                       # The Enforcer's right torso, and 3 of its center.
roll 9 2 7                           # 18
amend 18 roll 9 9 7 then 8
insert 14 note Dusk
note Wrong
strike last
undo
redo
set hbk at 0302 N
set hbk armor HD 5
set hbk shots ac20 4
damage wsp HD 9
withdraw hbk
keep map Hill
price armor 2
earn Davion 500 Bounty
salvage wsp Davion
repair enf RT
pilot hbk O'Hara
improve hbk piloting
add lct LCT-1V side Kurita
retire lct
undo
battle Second rules standard
side Davion
unit enf
unit ult ultra.mtf
side Kurita
force lance.mul
unit lct
initiative
move lct walk 9 !
move rest stand
fire ult lct range 3 with uac5:double
hold rest
roll 2
kick enf lct mod -9 test
hold rest
roll 12 1                            # A kick to the right leg.
battle Third rules standard
side Liao
unit a AS7-D
side Marik
unit b AWS-8Q
set a slot RA 1 hit
set a wounds 1
set a gunnery 2
set b heat 5
fall a
roll 1 7 7 12
initiative 8 5
rise a
roll 12
move rest stand
hold rest
hold rest
initiative 8 5
initiative 5 8 !
end winner Liao
resume 2
"""


def state_of(campaign):
    battles = campaign.battles()
    return {
        "roster": roster_answer(campaign.roster),
        "battles": [battle_answer(battle, campaign.number) for battle in battles],
        "states": [show_answer(campaign.history_of(battle.number).battle) for battle in battles],
    }


if __name__ == "__main__":
    made = Campaign()
    made.dice.seed(1)
    with tempfile.TemporaryDirectory() as folder:
        for name, text in FILES.items():
            Path(folder, name).write_text(text, encoding="utf-8")
        made.run(SCRIPT, Path(folder))
    copy_campaign(made, FROZEN)
    EXPECTED.write_text(json.dumps(state_of(made), ensure_ascii=False) + "\n", encoding="utf-8")
