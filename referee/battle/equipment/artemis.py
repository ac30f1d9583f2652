"""Pointing out an Artemis system that has no missiles to guide."""

from referee.battle import hooks
from referee.battle.draft import Draft
from referee.battle.pending import Pending
from referee.rules.equipment.loading import GUIDED, kinds_for


@hooks.FIELDED.add
def _point_out_missing_missiles(draft: Draft, tag: str) -> list[Pending]:
    """Format 1 did not store which bins are Artemis-capable, and some unit files do not say."""
    design = draft[tag].design
    loaded = {bin.guidance for bin in design.bins}
    for item in design.equipment if draft.rules.equipment else ():
        for guidance in {*item.traits} & {*GUIDED.values()} - loaded:
            lines = (
                f"load {tag} {number} {word}"
                for number, mount in enumerate(design.weapons, 1)
                if mount.place_among(item.locations)
                for word, (_kind, guided_by) in kinds_for(mount.weapon, draft.rules).items()
                if guided_by == guidance
            )
            if line := next(lines, None):
                draft.notice("no_guided_missiles", tag=tag, said=line)
                return []
    return []
