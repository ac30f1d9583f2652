"""Declaring fire and blows by choosing."""

from functools import partial

from referee.battle import commands as c
from referee.battle.phases.declaration import AttackOdds, odds
from referee.battle.phases.physical import physical_shots
from referee.errors import IncompleteLine
from referee.i18n import terms
from referee.i18n.language import _
from referee.reports.listings import between_text, shot_odds
from referee.rules.design import LOCATIONS
from referee.rules.geometry import AttackOptions
from referee.rules.physical import charge_kind
from referee.rules.tohit import can_flip
from referee.rules.unit import Unit
from referee.tui.dialogs.form import Field, Values, numbers, yes_no
from referee.tui.guides.asking import Choice, fill, line, offer, terrain_field, unit_label, worded
from referee.tui.guides.host import Host
from referee.tui.guides.turn import in_turn
from referee.tui.panes.attack import target_note


def attack_choices(host: Host) -> list[Choice]:
    battle = host.campaign.battle
    units = in_turn(host)
    if battle.phase == "declaration" and battle.rules.several_targets:
        units += [unit for unit in battle.active if unit.attacks]
    choices: list[Choice] = [
        (partial(_target, u), _("Declare for {unit}").format(unit=unit_label(battle, u))) for u in units
    ]
    return [*choices, ("hold rest", _("All the others hold"))]


async def _target(unit: Unit, host: Host) -> object:
    battle = host.campaign.battle
    attack = _physical_attack if battle.phase == "physical" else _fire
    if unit.moved.charge_target:
        return await _physical_attack(unit, battle.units[unit.moved.charge_target], host)
    choices: list[Choice] = [
        (partial(attack, unit, enemy), f"{unit_label(battle, enemy)} · {target_note(battle, unit, enemy)}")
        for enemy in battle.enemies(unit)
    ]
    return await offer(
        host, _("Target for {tag}").format(tag=unit.tag), [*choices, (f"hold {unit.tag}", _("No attack"))]
    )


async def _fire(unit: Unit, target: Unit, host: Host) -> bool:
    campaign, battle = host.campaign, host.campaign.battle
    placed = bool(unit.hex and target.hex)
    least = 0 if battle.board.ground else 1  # A count of 0 only says something against a map.
    fields = [
        Field("range", _("Range"), numbers(range(1, 41), _("from positions") if placed else "?"), None),
        Field("light", _("Light woods between"), numbers(range(least, 4), "–"), None),
        Field("heavy", _("Heavy woods between"), numbers(range(least, 3), "–"), None),
        terrain_field(battle, _("Target stands in")),
    ]
    if placed:
        fields[1].hint = between_text(battle, odds(battle, c.Fire(unit.tag, target.tag)).geometry)
    extras = _standard_fields(host, unit, target) if battle.rules.full_fire else []

    def options(values: Values) -> str:
        said = {field.key: values[field.key] for field in extras if field.key != "torso"}
        counts = {key: values[key] for key in ("range", "light", "heavy")}
        return line(unit.tag, target.tag, values.get("torso"), **counts, in_=values["terrain"], **said)

    def chances(values: Values) -> AttackOdds:
        question = campaign.read(f"odds {options(values)}")
        assert isinstance(question, c.Odds)
        return odds(battle, question.attack)

    def note(index: int, values: Values) -> str:
        if not (placed or values["range"]):
            return ""
        shot = chances(values).shots[index]
        return shot_odds(shot)

    fired = [shot.weapon for attack in unit.attacks for shot in attack.shots]
    weapons = []
    for index, mount in enumerate(unit.design.weapons):
        if unit.usable(index) and index not in fired:
            choices = [(None, _("no")), (f"{index + 1}", _("yes"))]
            choices += [
                (f"{index + 1}:{mode.name}", terms.term(terms.FIRE_MODES, mode.name))
                for mode in mount.weapon.modes
            ]
            label = f"{index + 1} {mount.weapon.name} {terms.abbreviation(mount.location)}"
            weapons.append(
                Field(str(index), label, choices, choices[not mount.rear][0], note=partial(note, index))
            )

    def write(values: Values) -> str:
        if not (placed or values["range"]):
            raise IncompleteLine("missing", what="range")
        shots = chances(values).shots
        wanted = [field for field in weapons if values[field.key]]
        possible = [field for field in wanted if not shots[int(field.key)].impossible] or wanted
        return (
            line("fire", options(values), with_=" ".join(values[field.key] for field in possible))
            if wanted
            else f"hold {unit.tag}"
        )

    return await fill(host, f"{unit.tag} → {unit_label(battle, target)}", [*fields, *weapons, *extras], write)


def _standard_fields(host: Host, unit: Unit, target: Unit) -> list[Field]:
    torso = [(None, _("straight")), ("twist left", _("twisted left")), ("twist right", _("twisted right"))]
    fields = [
        Field("torso", _("Torso"), torso + [("flip", _("arms flipped"))] * can_flip(unit), None),
        _side_field(),
        Field("cover", _("Partial cover"), yes_no(), False),
    ]
    aim = Field("aim", _("Aim at"), worded(terms.LOCATIONS, LOCATIONS, "–"), None)
    return fields + [aim] * target.immobile(host.campaign.battle.rules)


def _side_field() -> Field:
    return Field("side", _("Side struck"), worded(terms.SIDES, terms.SIDES, "–"), None)


async def _physical_attack(unit: Unit, target: Unit, host: Host) -> bool:
    battle = host.campaign.battle
    shots = sorted(
        physical_shots(battle, unit, target, AttackOptions()),
        key=lambda shot: (shot.impossible is not None, shot.need),
    )
    physical_attacks = [(shot.label, f"{terms.shot_name(shot.label)} · {shot_odds(shot)}") for shot in shots]
    physical_attacks.append(("punch", _("both fists")))
    if unit.moved.charge_target:
        physical_attacks = worded(terms.PHYSICAL_ATTACKS, [charge_kind(unit.moved.mode)])
    fields = [
        Field("blow", _("Blow"), physical_attacks, physical_attacks[0][0]),
        _side_field(),
        terrain_field(battle, _("Target stands in")),
        Field("level", _("Target's level, from own"), numbers((-1, 0, 1), "–"), None),
    ]

    def write(values: Values) -> str:
        kind, _space, limb = values["blow"].partition(" ")
        return line(
            kind,
            unit.tag,
            target.tag,
            with_=limb,
            side=values["side"],
            in_=values["terrain"],
            level=values["level"],
        )

    return await fill(host, f"{unit.tag} → {unit_label(battle, target)}", fields, write)
