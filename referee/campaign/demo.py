"""The example campaign."""

from pathlib import Path

from referee.campaign.campaign import Campaign


def demo_campaign() -> Campaign:
    """Played afresh from its scripts, in memory, so nothing done to it is kept."""
    packaged = Path(__file__).parent / "examples"
    folder = packaged if packaged.is_dir() else Path(__file__).parents[2] / "examples" / "campaign"
    campaign = Campaign()
    for script in sorted(folder.glob("*.txt")):
        campaign.run(script.read_text(encoding="utf-8"), folder, script.name)
    return campaign
