"""A battle in a test. Lines are separated by `;`, and every line played is also put into words."""

from referee.campaign.campaign import Campaign
from referee.errors import Breach
from referee.i18n.explain import explain
from referee.views.narration.next_action import next_action
from referee.views.narration.story import narrate
from tests.play import ask, refused

DESIGNS = {
    "aws": "AWS-8Q",
    "cic": "CDA-2A",
    "cn9": "CN9-A",
    "com": "COM-2D",
    "enf": "ENF-4R",
    "grf": "GRF-1N",
    "hbk": "HBK-4G",
    "her": "HER-2S",
    "jen": "JR7-D",
    "lct": "LCT-1V",
    "rfl": "RFL-3N",
    "tdr": "TDR-5S",
    "urb": "UM-R60",
}
MOVING = "initiative 5 8"  # Davion, the first side, acts first.
FIRING = f"{MOVING}; move rest stand"
STRIKING = f"{FIRING}; hold rest"


class Game:
    """Each side is its units' lines, separated by commas. A tag of `DESIGNS` needs no design."""

    def __init__(self, rules, sides, first=""):
        self.campaign = Campaign(None, create=True)
        self.notices, self.story = [], []
        self(f"battle Test rules {rules}; {first}")
        for name, units in zip(("Davion", "Kurita", "Liao"), sides, strict=False):
            self(f"side {name}")
            for unit in units.split(","):
                tag, _, rest = unit.strip().partition(" ")
                self(f"unit {tag} {DESIGNS.get(tag[:3], '')} {rest}")

    def __call__(self, *scripts):
        """Play lines. `notices` and `story` are then those of these lines."""
        self.notices, self.story = [], []
        for text in ";".join(scripts).split(";"):
            outcome = self.campaign.enter(text)
            if outcome.line:
                self.notices += [e.notice.code for e in outcome.line.events if e.kind == "noticed"]
                self.story += [sentence.text for sentence in narrate(outcome.line, outcome.before)]
            assert next_action(self.battle)
        return self

    def __getitem__(self, tag):
        return self.show["units"][tag]

    @property
    def battle(self):
        return self.campaign.battle

    @property
    def show(self):
        return ask(self.campaign)

    @property
    def phase(self):
        return self.show["phase"]

    @property
    def owed(self):
        """As in `enf to_hit 8`."""
        parts = [(roll["unit"], roll["kind"], roll["need"]) for roll in self.show["owed"]]
        return [" ".join(str(part) for part in roll if part is not None) for roll in parts]

    def odds(self, words):
        return ask(self.campaign, f"odds {words}")

    def needs(self, words):
        """For each weapon, its target number or why it has no shot."""
        return [weapon["impossible"] or weapon["need"] for weapon in self.odds(words)["weapons"]]

    def need(self, words):
        return self.needs(words)[0]

    def mp(self, tag):
        return tuple(self[tag]["mp"].values())

    def spent(self, tag):
        return self.battle.units[tag].moved.mp

    def place(self, tag):
        return f"{self[tag]['hex']} {self[tag]['facing']}"

    def weapons(self, tag, key):
        return [weapon[key] for weapon in self[tag]["weapons"]]

    def why(self, line):
        """All that the referee reads of its refusal."""
        return explain(refused(self.campaign, line))

    def breach(self, line):
        """The code of a refusal that `!` overrules."""
        refusal = refused(self.campaign, line)
        assert isinstance(refusal, Breach), explain(refusal)
        ruled = self.campaign.preview(self.campaign.read(f"{line} !"))
        assert ruled.line.command.ruling
        assert explain(refusal) and narrate(ruled.line, ruled.before)
        return refusal.code

    def nonsense(self, line):
        """The code of a refusal that not even `!` overrules."""
        refusal = refused(self.campaign, f"{line} !")
        assert explain(refusal) and refused(self.campaign, line)
        return refusal.code


def quickstart(*sides, first=""):
    return Game("quickstart", sides or ("enf", "hbk"), first)


def standard(*sides, first=""):
    return Game("standard", sides or ("enf", "hbk"), first)


def total(*sides, first=""):
    return Game("total", sides or ("enf", "hbk"), first)


def custom(folder, figures="", tag="own", **slots):
    """The unit line of a 50-tonner. Equipment follows what each location always holds."""
    head = ["Life Support", "Sensors", "Cockpit", "Empty", "Sensors", "Life Support"]
    arm, leg = ["Shoulder", "Upper Arm", "Lower Arm", "Hand"], ["Hip", "Upper Leg", "Lower Leg", "Foot"]
    fixed = {"HD": head, "CT": ["Engine x3", "Gyro x4", "Engine x3"], "LT": [], "RT": []}
    fixed |= {"LA": arm, "RA": arm, "LL": leg, "RL": leg}
    table = "\n".join(f"{place} = {held + slots.get(place, [])}" for place, held in fixed.items())
    armor = "{ HD = 9, CT = 20, LT = 10, RT = 10, LA = 10, RA = 10, LL = 20, RL = 20 }"
    path = folder / f"{tag}.toml"
    path.write_text(f"walk = 4\narmor = {armor}\n{figures}\n[slots]\n{table}\n", encoding="utf-8")
    return f'{tag} "{path.as_posix()}"'
