"""How two states of a battle differ on the sheets, and what an order or a correction did."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from referee.battle.decide import Line
from referee.battle.objectives import scores
from referee.battle.pending import need_of
from referee.battle.state import Battle
from referee.history.corrections import Revision
from referee.history.differences import changed_hits, changed_needs
from referee.i18n import terms
from referee.i18n.explain import message_for
from referee.i18n.keywords import translate_line
from referee.i18n.language import _
from referee.i18n.terms import conditions, term
from referee.notation.write import write
from referee.roster import orders as o
from referee.roster.state import OrderResult, Payment
from referee.rules.mech import layers_of
from referee.rules.unit import Unit
from referee.views.economy import economy_report, purpose_text
from referee.views.narration.damage_text import loaded_text
from referee.views.narration.roll_text import describe_roll
from referee.views.score import score_text


def mech_changes(before: Battle, after: Battle, tags: Iterable[str]) -> list[str]:
    """One line for each of these 'Mechs that differs. Those with something to change on paper come first."""

    def same_sheet(tag: str) -> bool:
        return tag in before.units and tag in after.units and before.units[tag].mech == after.units[tag].mech

    lines = []
    for tag in sorted(tags, key=same_sheet):
        old, new = before.units.get(tag), after.units.get(tag)
        if old is None:
            lines.append(_("{tag}: joins the battle").format(tag=tag))
        elif new is None:
            lines.append(_("{tag}: no longer in the battle").format(tag=tag))
        elif changes := list(_unit_changes(before, after, old, new)):
            lines.append(terms.labelled(tag, ", ".join(changes)))
    return lines


def sheet_changes(before: Battle, after: Battle) -> list[str]:
    """One line for each 'Mech that differs, and one each for the score and the result."""
    lines = mech_changes(before, after, before.units | after.units)
    if scores(before) != scores(after):
        points = (score_text(scores(battle)) or "–" for battle in (before, after))
        lines.append(terms.labelled(_("Score"), " → ".join(points)))
    if (before.winner, before.ending) != (after.winner, after.ending):
        results = (terms.result(battle.winner, battle.ending) for battle in (before, after))
        lines.append(_("Result: {change}").format(change=" → ".join(results)))
    return lines


def drift_report(revision: Revision) -> list[str]:
    """What this version's rules would change even without the correction."""
    if revision.drift is None:
        return []
    lines = [message_for(difference) for difference in revision.drift.differences]
    return lines + sheet_changes(revision.before, revision.drift.after or revision.before)


def revision_report(revision: Revision) -> list[str]:
    """What the correction itself changes."""
    before = revision.before
    if revision.drift and revision.drift.after:
        before = revision.drift.after
    lines = [] if revision.needed else sheet_changes(before, revision.after)
    lines += [text for old, new in revision.changed for text in _line_changes(old, new)]
    if not lines and not revision.needed:
        lines.append(_("No sheet changes."))
    for old, new in revision.kept_results:
        text = _("Kept as said, though it now needs {new}, not {old}: {purpose}")
        lines.append(text.format(purpose=describe_roll(new), old=need_of(old.roll), new=need_of(new.roll)))
    lines += [_("New roll: {purpose}").format(purpose=describe_roll(rolled)) for rolled in revision.fresh]
    for rolled in revision.unused:
        impossible = rolled in revision.impossible
        text = _("No longer possible: {purpose}") if impossible else _("No longer used: {purpose}")
        lines.append(text.format(purpose=describe_roll(rolled)))
    return lines + conflict_report(revision)


def conflict_report(revision: Revision) -> list[str]:
    """The later lines that the correction makes illegal, with what becomes of each."""
    lines = []
    texts = {
        "keep": _("Entry {number} is kept as a ruling: {said}. {why}"),
        "strike": _("Entry {number} is struck: {said}. {why}"),
        None: _("Entry {number} is now illegal: {said}. {why}"),
    }
    for conflict in revision.conflicts:
        typed, why = translate_line(write(conflict.line.command)), message_for(conflict.reason)
        lines.append(texts[conflict.answer].format(number=conflict.line.number, said=typed, why=why))
    return lines


def revision_summary(revision: Revision) -> str:
    """For a correction that is written: only what to change on the sheets and the table."""
    changes = [line.rstrip(".") for line in sheet_changes(revision.before, revision.after)]
    return (
        _("Corrected: {changes}").format(changes=" · ".join(changes) or _("No sheet changes.").rstrip("."))
        + "."
    )


def _line_changes(old: Line, new: Line) -> Iterator[str]:
    """Target numbers that differ, and hits that are now misses or the other way round."""
    if needs := list(changed_needs(old, new)):
        changes = ", ".join(
            terms.labelled(terms.shot_name(need.weapon), f"{need.old}+ → {need.new}+") for need in needs
        )
        yield _("Entry {number}, to hit for {tag}, {changes}").format(
            number=new.number, tag=needs[0].tag, changes=changes
        )
    for rolled in changed_hits(old, new):
        text = _("Now a hit: {purpose}") if rolled.result else _("Now a miss: {purpose}")
        yield text.format(purpose=describe_roll(rolled))


def order_report(order_result: OrderResult) -> list[str]:
    """What an order did, and what it cost."""
    order, tags = order_result.order, ", ".join(job.tag for job in order_result.jobs)
    lines = []
    match order:
        case o.Repair():
            for job in (job for job in order_result.jobs if job.done):
                work = ", ".join(f"{_work_done(work)} {count}" for work, count in job.done.items())
                lines.append(_("{tag} is repaired: {work}.").format(tag=job.tag, work=work))
        case o.LoadBins():
            lines += [loaded_text(job.tag, bin) for job in order_result.jobs for bin in job.bins.values()]
        case o.Salvage(_tag, side):
            lines.append(_("{tag} goes to {side} as salvage.").format(tag=tags, side=side))
        case o.Retire():
            lines.append(_("{tag} is retired.").format(tag=tags))
        case o.Add(tag, design, side):
            lines.append(_("{side} adds {tag}: {design}.").format(side=side, tag=tag, design=design))
        case o.Assign() | o.Improve() if pilot := order_result.jobs[0].pilot:
            text = _("{tag}: {pilot}, gunnery {gunnery}, piloting {piloting}.")
            lines.append(
                text.format(
                    tag=tags,
                    pilot=pilot.name or _("the pilot"),
                    gunnery=pilot.gunnery,
                    piloting=pilot.piloting,
                )
            )
        case o.Update():
            for job in order_result.jobs:
                text = _("{tag} now has the newer import of {design}.")
                lines.append(text.format(tag=job.tag, design=order.designs[job.tag].name))
        case o.Price(work, amount):
            lines.append(
                _("Repair price for {work}: {amount} each.").format(
                    work=term(terms.WORKS, work), amount=amount
                )
            )
        case o.NameCampaign(name):
            lines.append(_("The campaign is called {name}.").format(name=name))
        case o.KeepMap(name):
            lines.append(_("The map is kept as {name}.").format(name=name))
    lines += economy_report(order_result)
    for payment in order_result.payments:
        stop = "." if payment.purpose else ""  # The screen runs an order's several payments into one line.
        lines.append(f"{payment.side} {payment.amount:+} {payment_reason(payment)}{stop}".strip())
    return lines


def _work_done(work: o.Work) -> str:
    """What comes back with a lost location is counted with the critical hits, even under rules with none."""
    return _("parts") if work == "criticals" else term(terms.WORKS, work)


def payment_reason(payment: Payment) -> str:
    if payment.purpose:
        return purpose_text(payment)
    return _("repair of {tag}").format(tag=payment.repaired) if payment.repaired else payment.reason


def _unit_changes(before: Battle, after: Battle, old: Unit, new: Unit) -> Iterator[str]:
    loaded_alike = replace(old.design, bins=new.design.bins, needs_chapter=new.design.needs_chapter)
    if loaded_alike != new.design or old.mech.name != new.mech.name:
        yield f"{old.mech.name} → {new.mech.name}"
    if loaded_alike != new.design:
        return
    for was, now in zip(old.design.bins, new.design.bins, strict=False):
        if was != now:
            yield f"{terms.bin_name(was)} → {terms.bin_name(now)}"
    if old.side != new.side and after.side(old.side):  # Else the side has only been renamed.
        yield f"{old.side} → {new.side}"
    if old.status != new.status:
        yield f"{term(terms.STATUSES, old.status)} → {term(terms.STATUSES, new.status)}"
    if old.mech != new.mech:
        yield from _point_changes(after, old, new)
        yield from _weapon_changes(before, after, old, new)
        yield from _slot_changes(old, new)
        yield from _flooding_changes(old, new)
    pairs = [
        (_("heat"), old.heat, new.heat),
        (_("wounds"), old.mech.wounds, new.mech.wounds),
        (_("position"), terms.position(before, old) or "?", terms.position(after, new) or "?"),
        (_("state"), ", ".join(conditions(old)) or _("upright"), ", ".join(conditions(new)) or _("upright")),
    ]
    yield from (f"{name} {first} → {second}" for name, first, second in pairs if first != second)


def _point_changes(after: Battle, old: Unit, new: Unit) -> Iterator[str]:
    for layer in layers_of(after.rules):
        was, now = old.mech.points(layer), new.mech.points(layer)
        for place in new.layout.locations:
            if was.get(place) != now.get(place):
                yield f"{terms.abbreviation(place)} {term(terms.LAYERS, layer)} {was[place]} → {now[place]}"


def _weapon_changes(before: Battle, after: Battle, old: Unit, new: Unit) -> Iterator[str]:
    shots = {}
    for index, mount in enumerate(new.design.weapons):
        works = new.mech.weapon_works(index, after.rules)
        if old.mech.weapon_works(index, before.rules) != works:
            text = _("{weapon} works again") if works else _("{weapon} lost")
            yield text.format(weapon=new.design.weapon_label(index))
        had, has = old.mech.shots_for(index, before.rules), new.mech.shots_for(index, after.rules)
        if had != has:
            shots[mount.weapon.name] = had, has
    for name, (had, has) in shots.items():
        yield _("{weapon} shots {old} → {new}").format(weapon=name, old=had, new=has)


def _flooding_changes(old: Unit, new: Unit) -> Iterator[str]:
    for place in sorted({*old.mech.flooded} ^ {*new.mech.flooded}):
        if not new.mech.lost(place):
            text = _("{place} flooded") if place in new.mech.flooded else _("{place} no longer flooded")
            yield text.format(place=terms.abbreviation(place))


def _slot_changes(old: Unit, new: Unit) -> Iterator[str]:
    was_hit, now_hit = ({(hit.location, hit.slot) for hit in unit.mech.criticals} for unit in (old, new))
    for place, slot in sorted(was_hit ^ now_hit):
        text = _("{part} hit") if (place, slot) in now_hit else _("{part} no longer hit")
        yield text.format(part=terms.placed_slot_name(new.design, place, slot))
