"""The forms for declaring fire, a physical attack, and a token's attack."""

from dataclasses import replace
from functools import cache, partial

from referee.battle import commands as c
from referee.battle.state import Battle
from referee.errors import IncompleteLine
from referee.i18n.language import _
from referee.notation.lexer import quote
from referee.notation.parse import parse
from referee.views.attack import AttackView, ShotView, fire_view
from referee.views.choices.attacks import FireChoices, WeaponOption, fire_choices, physical_choices
from referee.views.choices.tokens import attack_choices
from referee.views.forms.fields import (
    Field,
    FormView,
    Values,
    line,
    numbers,
    optional_field,
    target_terrain_field,
    yes_no,
)
from referee.views.modifiers import sum_text

_RANGES = range(1, 41)


def attack_form(battle: Battle, tag: str, target: str) -> FormView:
    """For whichever kind of attack the unit makes in this phase."""
    if battle.units[tag].token:
        return _token_form(battle, tag, target)
    return (_physical_form if battle.phase == "physical" else _fire_form)(battle, tag, target)


def _fire_form(battle: Battle, tag: str, target: str) -> FormView:
    view = fire_choices(battle, tag, target)
    unsaid_range = _("from positions") if view.range_known else "?"
    light, heavy = (numbers(range(view.least_count, most + 1), "–") for most in (3, 2))
    given = view.range_given if view.range_given in _RANGES else None
    woods = view.woods_given if view.woods_given in (1, 2) else None  # A heavy wood counts as two light.

    copied = _("as in the attack of {tag}").format(tag=target)

    def range_note(values: Values) -> str:
        return copied if given and values["range"] == given else ""

    def woods_note(values: Values) -> str:
        return copied if woods and values["light"] == woods else view.between

    fields = [
        Field(
            "range",
            _("Range"),
            numbers(_RANGES, unsaid_range),
            given,
            note=range_note,
            is_main=not view.range_known,
        ),
        Field(
            "light",
            _("Light woods between"),
            light,
            woods,
            note=woods_note,
            is_main=view.counts_woods,
        ),
        Field("heavy", _("Heavy woods between"), heavy, None, is_main=view.counts_woods),
        target_terrain_field(battle, target),
    ]

    def attack_words(values: Values) -> str:
        counts = {key: values[key] for key in ("range", "light", "heavy")}
        others = {key: values.get(key) for key in ("side", "cover", "aim", "c3")}
        if values.get("cluster"):
            others["cluster"] = f"{values['cluster']} {quote(values['why'] or _('equipment'))}"
        phrases = (values.get(key) for key in ("torso", "spotter", "ecm"))
        return line(tag, target, *phrases, **counts, in_=values["terrain"], **others)

    @cache  # Each weapon's note asks for the same.
    def odds(words: str) -> AttackView:
        question = parse(f"odds {words}", battle)
        assert isinstance(question, c.Odds)
        return fire_view(battle, question.attack)

    def shot(weapon: WeaponOption, values: Values) -> ShotView:
        chosen = values.get(str(weapon.number)) or ""
        mode = f" with {chosen}" if ":" in chosen else ""
        return odds(attack_words(values) + mode).shots[weapon.number - 1]

    def note(weapon: WeaponOption, values: Values) -> str:
        if not (view.range_known or values["range"]):
            return ""
        planned = shot(weapon, values)
        named = weapon.usual_mode or ":" in (values.get(str(weapon.number)) or "")
        return planned.odds if named or planned.impossible else f"{planned.odds} {planned.mode}".strip()

    def own_modifiers(weapon: WeaponOption, values: Values) -> str:
        if not (view.range_known or values["range"]) or not (planned := shot(weapon, values)).has_need:
            return ""
        return sum_text(odds(attack_words(values)).own_modifiers(planned))

    def firing(values: Values) -> list[WeaponOption]:
        """The ticked weapons that have a shot. If none has, all of them, for the rules to say why."""
        wanted = [weapon for weapon in view.weapons if values[str(weapon.number)]]
        return [weapon for weapon in wanted if not shot(weapon, values).impossible] or wanted

    def idle(weapon: WeaponOption, values: Values) -> bool:
        return bool(view.range_known or values["range"]) and weapon not in firing(values)

    def write(values: Values) -> str:
        if not (view.range_known or values["range"]):
            raise IncompleteLine("missing", what="range")
        if values.get("same"):
            return line("fire", attack_words(values), same=True, under=values.get("under"))
        if not (fired := firing(values)):
            return line("hold", tag, values.get("torso") != "flip" and values.get("torso"))
        weapons = " ".join(values[str(weapon.number)] for weapon in fired)
        return line("fire", attack_words(values), with_=weapons, under=values.get("under"))

    def one_by_one(values: Values) -> bool:
        return not values.get("same")

    if view.may_repeat:
        fields.append(Field("same", _("Last turn's weapons"), yes_no(), False))
    for weapon in view.weapons:
        key = str(weapon.number)
        choices = [
            (None, _("no")),
            (key, weapon.usual_mode or _("yes")),
            *((f"{key}:{code}", name) for code, name in weapon.modes),
        ]
        field = Field(key, weapon.label, choices, key if weapon.usually_fires else None, shown=one_by_one)
        fields.append(
            replace(
                field,
                note=partial(note, weapon),
                detail=partial(own_modifiers, weapon),
                idle=partial(idle, weapon),
            )
        )
    return FormView(view.title, fields + _option_fields(view), write)


def _option_fields(view: FireChoices) -> list[Field]:
    fields = []
    if view.heat_limits:
        limits = numbers(view.heat_limits, "–")
        fields.append(Field("under", _("Stay under heat"), limits, None, _("fires the best of these")))
    if view.torso:
        torso = optional_field("torso", _("Torso"), view.torso, _("straight"))
        fields.append(replace(torso, is_main="arc" in view.obstacles))
    if view.sides:
        fields.append(optional_field("side", _("Side hit"), view.sides))
    if view.may_name_cover:
        fields.append(Field("cover", _("Partial cover"), yes_no(), False))
    if view.aims:
        fields.append(optional_field("aim", _("Aim at"), view.aims))
    if view.support.spotters:
        spotter = optional_field("spotter", _("Indirect, spotted by"), view.support.spotters)
        fields.append(replace(spotter, is_main="sight" in view.obstacles))
    unsaid = _("from positions") if view.range_known else "–"
    if view.support.may_give_c3_range:
        fields.append(Field("c3", _("Range from C3 friend"), numbers(_RANGES, unsaid), None))
    if view.support.ecm:
        fields.append(optional_field("ecm", _("Enemy ECM"), view.support.ecm, unsaid))
    if view.may_modify_cluster:
        steps = [(step, f"{step:+}" if step else "–") for step in range(-6, 7)]
        fields.append(Field("cluster", _("Cluster roll modifier"), steps, 0, is_referees=True))
        fields.append(Field("why", _("Reason"), hint=_("equipment"), shown=lambda values: values["cluster"]))
    return fields


def _physical_form(battle: Battle, tag: str, target: str) -> FormView:
    view = physical_choices(battle, tag, target)
    fields = [
        Field(
            "attack",
            _("Attack"),
            [(attack, attack.label) for attack in view.attacks],
            view.attacks[0],
            is_main=True,
        ),
        optional_field("side", _("Side hit"), view.sides),
        target_terrain_field(battle, target),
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

    return FormView(view.title, fields, write)


def _token_form(battle: Battle, tag: str, target: str) -> FormView:
    view = attack_choices(battle, tag, target)
    fields = [
        Field(
            "need",
            _("Target number"),
            numbers(range(13), "?"),
            None,
            hint=view.note,
            runs_on=True,
            is_main=True,
        ),
        Field(
            "damage",
            _("Damage"),
            numbers(range(1, 201), "?"),
            None,
            hint=_("of each, in a cluster"),
            is_main=True,
        ),
        Field("cluster", _("Cluster of"), numbers(view.clusters, "–"), None),
        Field("groups", _("In groups of"), numbers(range(1, 21), "–"), None),
        Field("weapon", _("Weapon"), hint=_("optional")),
    ]
    if view.sides:
        fields.append(optional_field("side", _("Side hit"), view.sides))
    if view.may_name_cover:
        fields.append(Field("cover", _("Partial cover"), yes_no(), False))

    def write(values: Values) -> str:
        for key in ("need", "damage"):
            if values[key] is None:
                raise IncompleteLine("missing", what=key)
        options = {key: values.get(key) for key in ("need", "damage", "cluster", "groups", "side", "cover")}
        return line("attack", tag, target, **options, with_=values["weapon"] and quote(values["weapon"]))

    return FormView(view.title, fields, write)
