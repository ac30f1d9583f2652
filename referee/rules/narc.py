"""The Narc and iNarc pods stuck to a unit. Each kind in each location is a mark, with their count."""

from referee.rules.unit import Mark, Unit

NARC, HOMING, HAYWIRE, ECM_POD, NEMESIS = "narc_pod", "homing_pod", "haywire_pod", "ecm_pod", "nemesis_pod"
INARC_PODS = (HOMING, HAYWIRE, ECM_POD, NEMESIS)  # These can be brushed off.
PODS = (NARC, *INARC_PODS)


def new_pod(kind: str) -> str:
    """The name of the mark which says that a pod struck this turn, and so has no effect yet."""
    return f"new_{kind}"


def pods_on(unit: Unit) -> list[Mark]:
    """Those whose location is not destroyed. A token's pods have no location."""
    lost = [place for place in unit.layout.locations if unit.effective.lost(place)] if unit.marks else []
    return [mark for mark in unit.marks if mark.name in PODS and mark.place not in lost]


def working_pods(unit: Unit) -> list[Mark]:
    return [pod for pod in pods_on(unit) if not unit.marked(new_pod(pod.name), pod.place)]


def carries(unit: Unit, kind: str) -> bool:
    """Whether a pod of this kind has effect on the unit."""
    return any(pod.name == kind for pod in working_pods(unit))
