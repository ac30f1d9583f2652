"""Declaring fire and physical attacks by choosing."""

from functools import cache, partial

from referee.battle import commands as c
from referee.errors import IncompleteLine
from referee.i18n.language import _
from referee.notation.lexer import quote
from referee.tui.dialogs.form import Field, Values, numbers, yes_no
from referee.tui.guides import tokens
from referee.tui.guides.asking import Choice, fill, line, offer, optional_field, terrain_field
from referee.tui.guides.host import Host
from referee.views.attack import ShotView, fire_view
from referee.views.choices.actions import club_options
from referee.views.choices.attacks import (
    FireChoices,
    WeaponOption,
    bound_target,
    fire_choices,
    physical_choices,
    targets,
)
from referee.views.choices.electronics import brush_options
from referee.views.choices.turn import units_to_act


def attack_menu(host: Host) -> list[Choice]:
    choices: list[Choice] = [
        (partial(_target, unit.tag), _("Declare for {unit}").format(unit=unit.label))
        for unit in units_to_act(host.campaign.battle)
    ]
    return [*choices, ("hold rest", _("All the others hold"))]


async def _target(tag: str, host: Host) -> object:
    battle = host.campaign.battle
    if target := bound_target(battle, tag):
        return await _physical_attack(tag, target, host)
    attack = _physical_attack if battle.phase == "physical" else _fire
    if battle.units[tag].token:
        attack = tokens.attack
    choices: list[Choice] = [
        (partial(attack, tag, enemy.tag), f"{enemy.label} · {enemy.note}") for enemy in targets(battle, tag)
    ]
    choices += [(option.code, option.label) for option in brush_options(battle, battle.units[tag])]
    choices.append((f"hold {tag}", _("No attack")))
    choices += [(f"pickup {tag} {club}", label) for club, label in club_options(battle, tag)]
    return await offer(host, _("Target for {tag}").format(tag=tag), choices)


async def _fire(tag: str, target: str, host: Host) -> bool:
    campaign, battle = host.campaign, host.campaign.battle
    view = fire_choices(battle, tag, target)
    unsaid_range = _("from positions") if view.range_known else "?"
    light, heavy = (numbers(range(view.least_count, most + 1), "–") for most in (3, 2))
    fields = [
        Field("range", _("Range"), numbers(range(1, 41), unsaid_range), None),
        Field("light", _("Light woods between"), light, None, hint=view.between),
        Field("heavy", _("Heavy woods between"), heavy, None),
        terrain_field(battle, _("Target stands in")),
    ]

    def attack_words(values: Values) -> str:
        counts = {key: values[key] for key in ("range", "light", "heavy")}
        others = {key: values.get(key) for key in ("side", "cover", "aim", "c3")}
        if values.get("cluster"):
            others["cluster"] = f"{values['cluster']} {quote(values['why'] or _('equipment'))}"
        phrases = (values.get(key) for key in ("torso", "spotter", "ecm"))
        return line(tag, target, *phrases, **counts, in_=values["terrain"], **others)

    @cache  # Each weapon's note asks for the same.
    def shots(words: str) -> tuple[ShotView, ...]:
        question = campaign.read(f"odds {words}")
        assert isinstance(question, c.Odds)
        return fire_view(battle, question.attack).shots

    def shot(weapon: WeaponOption, values: Values) -> ShotView:
        chosen = values.get(str(weapon.number)) or ""
        mode = f" with {chosen}" if ":" in chosen else ""
        return shots(attack_words(values) + mode)[weapon.number - 1]

    def note(weapon: WeaponOption, values: Values) -> str:
        if not (view.range_known or values["range"]):
            return ""
        planned = shot(weapon, values)
        picked = (
            planned.mode
            if ":" not in (values.get(str(weapon.number)) or "") and not planned.impossible
            else ""
        )
        return f"{planned.odds} {picked}".strip()

    def write(values: Values) -> str:
        if not (view.range_known or values["range"]):
            raise IncompleteLine("missing", what="range")
        if values.get("same"):
            return line("fire", attack_words(values), same=True, under=values.get("under"))
        wanted = [weapon for weapon in view.weapons if values[str(weapon.number)]]
        if not wanted:
            return f"hold {tag}"
        possible = [weapon for weapon in wanted if not shot(weapon, values).impossible] or wanted
        weapons = " ".join(values[str(weapon.number)] for weapon in possible)
        return line("fire", attack_words(values), with_=weapons, under=values.get("under"))

    def one_by_one(values: Values) -> bool:
        return not values.get("same")

    if view.may_repeat:
        fields.append(Field("same", _("Last turn's weapons"), yes_no(), False))
    for weapon in view.weapons:
        key = str(weapon.number)
        choices = [
            (None, _("no")),
            (key, _("yes")),
            *((f"{key}:{code}", name) for code, name in weapon.modes),
        ]
        start = key if weapon.usually_fires else None
        fields.append(Field(key, weapon.label, choices, start, shown=one_by_one, note=partial(note, weapon)))
    return await fill(host, view.title, fields + _option_fields(view), write)


def _option_fields(view: FireChoices) -> list[Field]:
    fields = []
    if view.heat_limits:
        limits = numbers(view.heat_limits, "–")
        fields.append(Field("under", _("Stay under heat"), limits, None, _("fires the best of these")))
    if view.torso:
        fields.append(optional_field("torso", _("Torso"), view.torso, _("straight")))
    if view.sides:
        fields.append(optional_field("side", _("Side hit"), view.sides))
    if view.may_name_cover:
        fields.append(Field("cover", _("Partial cover"), yes_no(), False))
    if view.aims:
        fields.append(optional_field("aim", _("Aim at"), view.aims))
    if view.support.spotters:
        fields.append(optional_field("spotter", _("Indirect, spotted by"), view.support.spotters))
    unsaid = _("from positions") if view.range_known else "–"
    if view.support.may_give_c3_range:
        fields.append(Field("c3", _("Range from C3 friend"), numbers(range(1, 41), unsaid), None))
    if view.support.ecm:
        fields.append(optional_field("ecm", _("Enemy ECM"), view.support.ecm, unsaid))
    if view.may_modify_cluster:
        steps = [(step, f"{step:+}" if step else "–") for step in range(-6, 7)]
        fields.append(Field("cluster", _("Cluster roll modifier"), steps, 0))
        fields.append(Field("why", _("Reason"), hint=_("equipment"), shown=lambda values: values["cluster"]))
    return fields


async def _physical_attack(tag: str, target: str, host: Host) -> bool:
    battle = host.campaign.battle
    view = physical_choices(battle, tag, target)
    fields = [
        Field("attack", _("Attack"), [(attack, attack.label) for attack in view.attacks], view.attacks[0]),
        optional_field("side", _("Side hit"), view.sides),
        terrain_field(battle, _("Target stands in")),
        Field("level", _("Target's level, from own"), numbers(view.levels, "–"), None),
        Field(
            "table",
            _("Hit table, at +4"),
            [(None, "–"), *view.tables],
            None,
            shown=lambda values: values["attack"].may_choose_table,
        ),
    ]

    def write(values: Values) -> str:
        attack = values["attack"]
        options = {"side": values["side"], "in_": values["terrain"], "level": values["level"]}
        options["table"] = values.get("table") if attack.may_choose_table else None
        return line(attack.kind, tag, target, with_=attack.limb, **options)

    return await fill(host, view.title, fields, write)
