"""The example campaign."""

from pathlib import Path

from referee.campaign.campaign import Campaign
from referee.i18n.language import N_, _

# The scripts' own words. One that holds another comes before it.
_TEXTS = (
    N_("The Border War"),
    N_("First Blood"),
    N_("Ford of Ashes"),
    N_("Miller's Wood Again"),
    N_("Miller's Wood"),
    N_("Hold the ford"),
    N_("Destroy the Rifleman"),
    N_("The lines meet at the edge of the wood."),
    N_("Both sides make for the dry ground between the pools."),
    N_("Warchest"),
)


def demo_campaign() -> Campaign:
    """Played afresh from its scripts, with names in the reader's language. Nothing done to it is kept."""
    packaged = Path(__file__).parent / "examples"
    folder = packaged if packaged.is_dir() else Path(__file__).parents[2] / "examples" / "campaign"
    campaign = Campaign()
    for script in sorted(folder.glob("*.txt")):
        text = script.read_text(encoding="utf-8")
        for english in _TEXTS:
            text = text.replace(english, _(english))
        campaign.run(text, folder, script.name)
    return campaign
