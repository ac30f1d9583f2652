"""The help texts. Their tables are read from the rules."""

from collections.abc import Sequence
from typing import NamedTuple

from referee.battle.state import Battle
from referee.i18n import terms
from referee.i18n.keywords import translate_line, verb_help
from referee.i18n.language import _
from referee.i18n.terms import term
from referee.rules.initiative import MOST_BONUS
from referee.rules.layouts.biped import BIPED
from referee.rules.layouts.layout import Layout
from referee.rules.ruleset import Rules
from referee.rules.tables import BLOCKING_WOODS, Thresholds
from referee.views import tables
from referee.views.piloting_aids import piloting_tables
from referee.views.tables import RuleTable


class Topic(NamedTuple):
    title: str
    text: str = ""
    examples: Sequence[tuple[str, str]] = ()  # What to type or press, and what it does.
    tables: Sequence[RuleTable] = ()


def campaign_topics(last: Battle) -> list[Topic]:
    """The help between battles, with the commands of the last one's rules."""
    return [_campaign(), _setup(), _all_verbs(last.rules)]


def topics(battle: Battle) -> list[Topic]:
    """The help for a battle. What concerns this moment comes first."""
    rules = battle.rules
    fielded = {unit.layout.name: unit.layout for unit in battle.units.values()}
    layouts = list(fielded.values()) or [BIPED]
    by_moment = {
        "initiative": _initiative(rules),
        "movement": _movement(rules),
        "declaration": _declaration(rules),
        "fire": _rolls(rules, layouts),
    }
    if rules.physical:
        by_moment["physical"] = _physical(rules, layouts)
    if rules.heat:
        by_moment["heat"] = _heat(rules)
    if rules.equipment:
        by_moment["equipment"] = _equipment(rules)
    if rules.underwater:
        by_moment["water"] = _water(rules)
    if any(layout.four_legged for layout in fielded.values()):
        by_moment["quads"] = _quads(rules)
    by_moment |= {"setup": _setup(), "over": _campaign()}
    now = _moment(battle)
    first = by_moment.pop(now if now in by_moment else "fire")
    scoring = [_objectives()] if battle.objectives or battle.awards or battle.turn_limit else []
    return [first, _mistakes(), *scoring, *by_moment.values(), _all_verbs(rules)]


def _moment(battle: Battle) -> str:
    if battle.owed and battle.phase != "heat":
        return "fire"
    return battle.phase if battle.turn or battle.over else "setup"


def _all_verbs(rules: Rules) -> Topic:
    return Topic(_("All commands"), examples=verb_help(rules))


def _setup() -> Topic:
    return Topic(
        _("Setting up"),
        _("Positions are optional. With them, range and the hexes between are worked out for you."),
        [
            (_("battle First Blood"), _("Begin; add “rules total” for the full rules")),
            (_("side Davion"), _("The side that the next 'Mechs join")),
            (_("unit enf Enforcer at 0802 S"), _("A fresh 'Mech with the tag enf; Tab completes the design")),
            (_("unit enf"), _("The campaign's own enf, with its damage")),
            (_("unit tnk token Vedette"), _("A token for a tank, a platoon or anything kept on paper")),
            (_("attack tnk enf 8 10"), _("A token needs 8 and does 10; “tnk destroyed” takes it out")),
            (_("terrain light 0304 0305"), _("Name the woods once; or load them with “map FILE”")),
            (_("limit tons 200"), _("Agree how large a force may be; “opponent” proposes one")),
            (_("rule weapon_by_weapon on"), _("A house rule; Tab lists the others")),
        ],
    )


def _objectives() -> Topic:
    examples = [
        ("objective Bridge points 3 side Davion", _("An objective; with no side, it is for every side")),
        ("turn_limit 8", _("Name the battle's last turn")),
        ("award Davion for Bridge", _("The objective's points; a part of its name will do")),
        ("award Davion 2", _("Any other points, which a reason may follow; -2 takes them away")),
        ("end", _("The side with the most points wins, and a tie is a draw")),
    ]
    return Topic(_("Objectives"), "", [(translate_line(line), text) for line, text in examples])


def _initiative(rules: Rules) -> Topic:
    examples = [
        ("8 5", _("One roll for each side, in the order they were added")),
        ("initiative Kurita 5", _("One side's roll; for short, k 5. With no dice: k winner")),
        ("initiative", _("The program rolls")),
    ]
    if "initiative_die" in rules.switches:
        text = _("The lowest side gains +1 on later rolls, up to +{most}, until it wins")
        examples.append((_("rule initiative_die on"), text.format(most=MOST_BONUS)))
    return Topic(
        _("Initiative"), _("Each side rolls 2D6, and ties roll again. The lowest acts first."), examples
    )


def _movement(rules: Rules) -> Topic:
    examples = [
        (_("h s"), _("The 'Mech whose tag starts with h stands still")),
        (_("h w4"), _("It walks 4 hexes; r runs")),
        (
            _("h w3 l1 t1 tl"),
            _("1 of the 3 was light woods (h heavy), it turned 1 hexside, and it ends in light woods"),
        ),
        (_("h r5 0811n"), _("It runs 5 hexes to 0811, facing north")),
        (_("h wffrf"), _("It walks by steps: forward, forward, right, forward (b back, l left)")),
        (_("move rest stand"), _("All the others stand still")),
    ]
    if rules.full_movement:
        examples += [
            (_("h j4 0811n"), _("It jumps")),
            (_("h w2 water 1 levels 1"), _("Other counts: rough, rubble, deep; “prone” lies down")),
            (_("h rise"), _("One try to stand up")),
            (_("h r4 charge enf"), _("A charge; after a jump, “dfa enf”")),
            (_("h eject"), _("The pilot ejects, in place of a move")),
        ]
    if rules.edition.backward_levels:
        examples.append((_("h w2 back levels 1"), _("It changes level backward, for a piloting roll")))
    if rules.skidding:
        examples.append(
            (_("h r5 t1 s3"), _("It turned on pavement after 3 hexes and went on: a roll against a skid"))
        )
    if rules.ground:
        examples += [
            (_("h w2 swamp 1"), _("Also: mud, deep_snow, ice, jungle, heavy_jungle, ultra_rough")),
            (_("h w2 in sand"), _("Or short: tp pavement, ts swamp, tm mud, ti ice, tj jungle")),
        ]
    if rules.equipment:
        examples += [
            (_("h r8 m"), _("It runs with MASC; sc is a supercharger. The roll comes first")),
            (_("h s unjam"), _("It clears its rotary autocannon's jam, and makes no attack")),
        ]
    if rules.withdrawal:
        examples.append((_("set hbk edge north"), _("Where its side's crippled 'Mechs must go")))
    rows = [(term(terms.TERRAINS, name), str(cost)) for name, cost in tables.terrain_costs(rules).items()]
    rows.append((_("turning a hexside"), str(rules.edition.turning_mp)))
    text = [_("Sides take turns, one 'Mech at a time. Standing still uses a turn.")]
    if not rules.edition.immobile_activates:
        text.append(_("An immobile 'Mech is left out."))
    if rules.edition.water.may_run_in:
        text.append(_("A 'Mech may run into water, with a piloting roll for each hex."))
    return Topic(
        _("Movement"),
        " ".join(text),
        examples,
        [RuleTable(tuple(rows), (_("Entering"), _("MP")))],
    )


def _declaration(rules: Rules) -> Topic:
    examples = [
        (_("e h"), _("enf fires all that has a shot at hbk, from the positions")),
        (_("e h 5 l1 th"), _("At range 5, past 1 light woods (h heavy), at a target in heavy woods")),
        (_("e h ac10 ml x2"), _("Only these weapons; or by number: 1-3, 1,4, or after a range: 5 1 2")),
        (_("e h -2"), _("All but weapon 2; “e =” fires as last turn")),
        (_("e -"), _("It holds its fire; “hold rest” does so for all the others")),
        (_("odds enf hbk"), _("Only ask, in any phase")),
    ]
    if rules.heat:
        examples.append((_("e h <5"), _("The best weapons that end the turn under heat 5")))
    if rules.full_fire:
        examples.append(
            (_("e h twist left side rear cover"), _("Also: flip, aim HD, arc left, mod 1 smoke, uac5:double"))
        )
        examples.append((_("e h spotter atl"), _("Indirect fire, at what atl sees")))
    if rules.equipment:
        examples += [
            (
                _("e h with 1:6 2:srm"),
                _("A rotary's rate; a kind of ammunition, also lrm, er, he, inferno, precision"),
            ),
            (_("e h 9 c3 2 ecm"), _("With no positions: a C3 friend at range 2; enemy ECM over the target")),
        ]
    woods = rules.edition.woods_modifiers
    text = _(
        "The target number is gunnery plus these. Light woods add {light} and heavy woods {heavy}, "
        "between the two or under the target; {blocking} between block sight. Over 12, there is no shot."
    )
    moves = {term(terms.MODES, mode): value for mode, value in tables.attacker_modifiers(rules).items()}
    brackets = {term(terms.BRACKETS, name): value for name, value in rules.edition.range_modifiers.items()}
    hexes, modifiers = tables.target_movement(rules)
    return Topic(
        _("Declaring fire"),
        text.format(light=woods["light"], heavy=woods["heavy"], blocking=BLOCKING_WOODS),
        examples,
        [
            _modifiers(_("Attacker"), moves),
            _modifiers(_("Range"), brackets),
            RuleTable((("", *modifiers),), (_("Target's hexes"), *hexes)),
        ],
    )


def _rolls(rules: Rules, layouts: list[Layout]) -> Topic:
    found = []
    for layout in layouts:
        rows = tuple(
            (term(terms.SIDES, side), *tables.location_row(rules, layout, side))
            for side in tables.hit_sides(rules)
        )
        head = (_for_layout(_("Location"), layout, layouts), *tables.dice_row(2))
        found.append(RuleTable(rows, head, note=tables.location_note(rules)))
    clusters = tuple((str(size), *tables.cluster_row(size)) for size in tables.COMMON_LAUNCHERS)
    found.append(RuleTable(clusters, (_("Missiles"), *tables.dice_row(2))))
    if rules.criticals:
        found.append(_scale("2D6", _("critical hits"), rules.edition.criticals, "{}"))
        found += [table._replace(head=(table.title, "")) for table in tables.explosion_limits(rules)]
    if rules.wounds:
        needs = rules.edition.consciousness
        found.append(
            RuleTable(((_("awake on"), *map(str, needs.values())),), (_("Wounds"), *map(str, needs)))
        )
    if rules.piloting:
        found += piloting_tables(rules)
    return Topic(
        _("Rolling"),
        _(
            "The line above the prompt says which roll is owed. "
            "Excess damage moves inward: limb, side torso, center torso."
        ),
        [
            ("8", _("One roll; 3+5 gives the faces")),
            ("9 4 7", _("Several: each weapon's to-hit, then each hit's location")),
            (_("hit miss LT"), _("Results in place of dice; hm is a hit and a miss")),
            (_("roll hbk 8"), _("Take another attacker first")),
            (_("roll enf with 2 9"), _("Weapon 2 first; for short, e w2 9. Early dice wait")),
            ("7 7 9", _("When locations are owed: one die for each")),
            (_("roll"), _("The program rolls this attacker's dice")),
            (_("roll all"), _("The program rolls all that is left of the phase")),
            (_("rule program_rolls on"), _("From now on it rolls clusters, locations and criticals")),
        ],
        found,
    )


def _physical(rules: Rules, layouts: list[Layout]) -> Topic:
    modifiers = {
        term(terms.PHYSICAL_ATTACKS, kind): value for kind, value in rules.edition.physical_modifiers.items()
    }
    hit_tables = []
    for layout in layouts:
        rows = tuple(
            (
                f"{term(terms.PHYSICAL_ATTACKS, table)}, {term(terms.SIDES, side)}",
                *tables.location_row(rules, layout, side, table),
            )
            for table in tables.PHYSICAL_TABLES
            for side in tables.physical_sides(layout, table)
        )
        hit_tables.append(RuleTable(rows, (_for_layout("1D6", layout, layouts), *tables.dice_row(1))))
    return Topic(
        _("Physical attacks"),
        _(
            "Against an adjacent 'Mech, with a limb that has not fired. "
            "The target number starts from piloting."
        ),
        [
            (_("e h kick"), _("Also punch, club, hatchet and push; “with LA” picks the limb")),
            (_("e h s"), _("Swing a melee weapon")),
            (_("h pickup"), _("In place of firing, pick up a club in woods or rubble")),
            (_("hold rest"), _("Nobody else attacks")),
        ],
        [_modifiers(_("To hit"), modifiers), *hit_tables],
    )


def _equipment(rules: Rules) -> Topic:
    half = (_("load hbk ac20 standard half"), _("At set-up: a bin starts half full"))
    return Topic(
        _("Equipment"),
        _(
            "Targeting computers, Artemis, anti-missile systems, ECM and armor work by themselves. "
            "With no mode named, a weapon fires its best ordinary ammunition for the range."
        ),
        [
            (_("load hbk srm6 inferno"), _("At set-up: fill a bin with another kind of ammunition")),
            *([half] if rules.edition.equipment.half_loads else []),
            (_("link enf hbk"), _("Make a C3 network, each master before its slaves")),
            (_("switch hbk stealth on"), _("Also: ecm, ams, capacitor, coolant; Tab lists what it has")),
            (_("fire enf hbk with tag"), _("Designate a target; the 'Mech still declares its fire")),
        ],
    )


def _quads(rules: Rules) -> Topic:
    examples = [
        (_("q w3 shifts 1"), _("1 of the 3 hexes was a lateral shift, which takes all four legs")),
        (_("q wfsr"), _("By steps: sl and sr shift forward left and right, sbl and sbr backward")),
    ]
    if rules.physical:
        examples.append((_("q h kick RLL"), _("A kick backward, with a rear leg")))
    return Topic(
        _("Four legs"),
        _("A quad's legs are FLL, FRL, RLL and RRL. It cannot twist, punch or push."),
        examples,
    )


def _heat(rules: Rules) -> Topic:
    edition = rules.edition
    scales = [
        (_("walking MP"), edition.heat_movement, "-{}"),
        (_("to hit"), edition.heat_fire, "+{}"),
        (_("shutdown avoided on"), edition.heat_shutdown, "{}+"),
        (_("explosion avoided on"), edition.heat_explosion, "{}+"),
    ]
    return Topic(
        _("Heat"),
        _("Heat is added up for you; only the rolls are asked for."),
        tables=[_scale(_("Heat"), *scale) for scale in scales],
    )


def _water(rules: Rules) -> Topic:
    text = _(
        "Only lasers, PPCs and torpedoes fire under water, and only at a 'Mech in water. "
        "Each hit on a submerged location owes a roll against flooding."
    )
    rolls = rules.edition.water.flooding_rolls
    floods = _("It floods on {rolls}.").format(rolls=terms.span(rolls[0], rolls[-1]))
    return Topic(
        _("Under water"),
        f"{text} {floods}",
        [
            (_("h w1 in deep"), _("With no map: it is submerged; “in water” covers only its legs")),
            (_("set hbk flooded LL off"), _("Take back a flooding")),
        ],
    )


def _mistakes() -> Topic:
    return Topic(
        _("Mistakes and rulings"),
        _("Nothing is ever lost. A line that comes too late offers its own correction."),
        [
            (_("undo"), _("Take back the last line; “redo” puts it back")),
            (
                _("amend 12 roll 7 6"),
                _("Change any entry; also “insert” and “strike”. F3 picks it from the log"),
            ),
            (_("h r9 !"), _("A closing ! overrules the rules")),
            (_("set hbk armor CT 12"), _("Also: at 0507 N, shots ac20 3, heat 5")),
            (_("damage hbk LA 5"), _("Damage from outside an attack")),
            (_("note TEXT"), _("A remark for the record")),
            (_("withdraw hbk"), _("It leaves the board; “end winner Davion” closes the battle")),
        ],
    )


def _campaign() -> Topic:
    return Topic(
        _("The campaign"),
        _("Every 'Mech fielded joins the roster, and keeps its damage until it is repaired."),
        [
            (_("repair enf"), _("Everything; or a part: repair enf armor CT 5")),
            (_("reload all"), _("Ammunition for every 'Mech")),
            (_("salvage hbk Davion"), _("Give a wreck to a side; “retire hbk” removes a 'Mech")),
            (_("add atl Atlas side Davion"), _("A new 'Mech for the roster")),
            (_("pilot enf Zoé"), _("Change the pilot; “improve enf gunnery” raises a skill")),
            (_("earn Davion 5000 contract"), _("The ledger; also “spend”, and “price armor 100”")),
            (_("economy hotspots"), _("Ready-made prices, contracts and pay; “settle” after a battle")),
            (_("resume 2"), _("Put a paused or finished battle on the table")),
        ],
    )


def _scale(title: str, label: str, steps: Thresholds, form: str) -> RuleTable:
    row = (label, *(form.format(value) for _start, value in steps))
    return RuleTable((row,), (title, *(f"{start}+" for start, _value in steps)))


def _modifiers(title: str, modifiers: dict[str, int]) -> RuleTable:
    return RuleTable((("", *(f"{value:+}" for value in modifiers.values())),), (title, *modifiers))


def _for_layout(title: str, layout: Layout, layouts: list[Layout]) -> str:
    """A table's title, which names its layout if there are several."""
    return f"{title} ({term(terms.LAYOUTS, layout.name)})" if len(layouts) > 1 else title
