"""The panels for an attack: its target, then its weapons or its limb."""

from collections.abc import Sequence
from typing import NamedTuple

from referee.battle import events as ev
from referee.battle.state import Battle
from referee.i18n import terms
from referee.i18n.language import _, pgettext
from referee.phones.moments import moment_for, phase_moment, turn_moment
from referee.phones.pages.filled import Control, FilledForm, Sending, Trial, sending, try_out
from referee.phones.pages.keys import Key, choosing, entering
from referee.phones.pages.other_actions import FormPanel, other_actions, other_form
from referee.phones.pages.player import Player
from referee.rules.unit import Attack
from referee.views.choices.attacks import bound_target, open_targets, targets
from referee.views.choices.turn import as_declaring, may_add_target
from referee.views.forms.attacks import attack_form
from referee.views.narration.forecasts import heat_forecast
from referee.views.weapons import effect_text

# A number that has no value yet gets a key for each of these. Its stepper then goes on beyond them.
_NUMBER_KEYS = {"range": range(1, 29), "need": range(2, 13), "damage": range(1, 29)}
_MOST_TARGETS = 8


class TargetPanel(NamedTuple):
    title: str
    units: list[Key]
    earlier: list[str]  # The attacks that are ready to be sent with this one.
    targets: list[Key]
    out_of_reach: list[Key]
    others: list[Key]
    holds: list[Key]
    subject: str
    template: str = "targets"


class WeaponRow(NamedTuple):
    tick: Key
    need: str  # “7+”; "" if it cannot fire.
    chance: str  # Or why it cannot.
    modifiers: str  # Those that other weapons do not share.
    modes: list[Key]


class AttackPanel(NamedTuple):
    title: str
    units: list[Key]
    earlier: list[str]
    back: Key | None
    controls: list[Control]
    weapons: list[WeaponRow]
    reasons: str
    more: Key
    further: list[Control]  # Empty until `more` is tapped.
    others: list[Key]
    sending: Sending
    subject: str
    template: str = "attack"


def attack_panel(player: Player, tags: list[str]) -> TargetPanel | AttackPanel | FormPanel:
    """For one of these 'Mechs. While others still move, it is prepared and cannot be sent.

    Its attacks on several targets are sent together, so that the phase cannot close between them.
    """
    battle, campaign = as_declaring(player.battle), player.campaign
    stem = f"{turn_moment(campaign)}.{battle.phase}"
    tag, units = player.pick(tags, f"{stem}.attacker")
    if panel := other_form(player, tag, units):
        return panel
    others, holds = other_actions(player, tag), _hold_keys(player, tag, tags)
    ready: list[Trial] = []
    while True:
        name = f"{stem}.{tag}.{len(ready)}"
        enemies = open_targets(battle, tag)
        target = player.chosen.get(name) if len(enemies) > 1 else next(iter(enemies), None)
        earlier = [_summary(battle, attack) for trial in ready for attack in _declared(trial)]
        undo = [choosing(_("Back"), {f"{stem}.{tag}.{len(ready) - 1}.next": ""})] if ready else []
        if target is None or target not in enemies:
            near, far = _target_keys(battle, tag, enemies, name)
            title = _("Target for {tag}").format(tag=terms.unit_name(battle, tag))
            return TargetPanel(title, units, earlier, near, far, others, undo or holds, name)
        form = FilledForm(attack_form(battle, tag, target), f"{name}.{target}", player.chosen)
        trial = try_out(battle, form)
        may_add = bool(trial.after and may_add_target(trial.after, tag)) and len(ready) < _MOST_TARGETS
        if not (may_add and trial.after and player.chosen.get(f"{name}.next")):
            break
        ready.append(trial)
        battle = trial.after
    if may_add:
        others = [choosing(_("Add another attack"), {f"{name}.next": "yes"}), *others]
    controls, weapons, rest = _controls(form)
    heat = heat_forecast(trial.after, trial.after.units[tag]) if trial.after and _declared(trial) else ""
    return AttackPanel(
        title=f"{terms.unit_name(battle, tag)} → {terms.unit_name(battle, target)}",
        subject=form.name,
        units=units,
        earlier=earlier,
        back=choosing(_("Another target"), {name: ""}) if len(enemies) > 1 else None,
        controls=controls,
        weapons=[_weapon_row(form, key, trial, tag, bool(heat)) for key in weapons],
        reasons=_reasons(trial),
        more=form.more_key(),
        further=form.controls(rest) if form.is_chosen("more") else [],
        others=others + (undo or holds),
        sending=_sending(player, trial, heat, ready),
    )


def _target_keys(battle: Battle, tag: str, enemies: list[str], name: str) -> tuple[list[Key], list[Key]]:
    """For the enemies that may be hit, and for the others."""
    near: list[Key] = []
    far: list[Key] = []
    for each in targets(battle, tag):
        if each.tag in enemies:
            note = each.note if battle.units[tag].hex else ""  # Else it would be the same for all.
            key = choosing(_label(battle, each.tag), {name: each.tag}, note=note)
            (near if each.may_hit else far).append(key)
    return near, far


def _label(battle: Battle, tag: str) -> str:
    unit = battle.units[tag]
    return " · ".join(filter(None, [tag, terms.chassis(unit.mech), terms.position(battle, unit)]))


def _hold_keys(player: Player, tag: str, tags: Sequence[str]) -> list[Key]:
    if player.battle.phase == "movement" or bound_target(player.battle, tag):
        return []
    moment = phase_moment(player.campaign)
    keys = [entering(_("No attack"), [f"hold {tag}"], moment)]
    if len(tags) > 1:
        keys.append(entering(_("No attack by any of mine"), [f"hold {each}" for each in tags], moment))
    return keys


def _controls(form: FilledForm) -> tuple[list[Control], list[str], list[str]]:
    """Those to show at once; the keys of the weapons; and those of the fields that are a tap away."""
    main = [key for key, field in form.fields.items() if field.is_main]
    rest = [key for key in form.fields if key not in main and not key.isdecimal()]
    for key, numbers in _NUMBER_KEYS.items():
        if key in main and form.values[key] is None:
            return [*form.controls(main[: main.index(key)]), form.number_keys(key, numbers)], [], rest
    return form.controls(main), [key for key in form.fields if key.isdecimal() and form.is_shown(key)], rest


def _weapon_row(form: FilledForm, key: str, trial: Trial, tag: str, with_heat: bool) -> WeaponRow:
    """A weapon's field holds None, its number, or its number with a mode."""
    field, ticked = form.fields[key], form.values[key] is not None
    _off, usual, *modes = (value for value, _label in field.choices)
    shots = (shot for attack in _declared(trial) for shot in attack.shots)
    shot = next((shot for shot in shots if shot.weapon == int(key) - 1), None)
    note = ""
    if shot and trial.after:
        note = effect_text(trial.after, tag, shot)
        if with_heat:
            note += " · " + _("heat {heat}").format(heat=shot.heat)
    fires = ticked and (shot is not None or trial.line is None)
    tick = choosing(field.label, form.choice(**{key: None if ticked else usual}), fires, note)
    mode_keys = form.keys(key, [usual, *modes]) if modes and ticked else []
    if mode_keys and mode_keys[0].label == _("yes"):
        mode_keys[0] = mode_keys[0]._replace(label=pgettext("mode", "usual"))
    need, plus, chance = form.note(key).rpartition("+ ")
    return WeaponRow(tick, need + plus.strip(), chance, form.detail(key), mode_keys)


def _declared(trial: Trial) -> list[Attack]:
    events = trial.line.events if trial.line else ()
    return [event.attack for event in events if isinstance(event, ev.Declared)][:1]


def _summary(battle: Battle, attack: Attack) -> str:
    shots = ", ".join(f"{terms.shot_name(shot.label, short=True)} {shot.need}+" for shot in attack.shots)
    return terms.labelled(terms.unit_name(battle, attack.target), shots)


def _reasons(trial: Trial) -> str:
    """The sum for the first shot."""
    shots = [shot for attack in _declared(trial) for shot in attack.shots]
    return terms.labelled(terms.shot_name(shots[0].label), terms.sum_of(shots[0].modifiers)) if shots else ""


def _sending(player: Player, trial: Trial, forecast: str, ready: Sequence[Trial]) -> Sending:
    campaign = player.campaign
    moment = moment_for(campaign, trial.line.command) if trial.line else turn_moment(campaign)
    label = _("Declare") if _declared(trial) or not trial.line else _("No attack")
    foot = sending(trial, label, forecast, moment, [each.text for each in ready])
    if player.battle.phase == "movement" and trial.line:
        words = [forecast, _("Ready for when all have moved")]
        return foot._replace(forecast=". ".join(filter(None, words)) + ".", key=Key(label, ""))
    return foot
