"""Setting up a battle by choosing."""

from functools import partial

from referee.battle.commands import SetRules
from referee.campaign.lookup import suggest_tag
from referee.errors import Refusal
from referee.i18n.explain import message_for
from referee.i18n.keywords import translate_keyword
from referee.i18n.language import _
from referee.notation.lexer import quote
from referee.notation.write import write as write_line
from referee.tui.dialogs.form import Form
from referee.tui.dialogs.menu import Picker
from referee.tui.guides import turn
from referee.tui.guides.ammunition import load_menu
from referee.tui.guides.asking import Choice, Guide, fill, follow, offer
from referee.tui.guides.files import ask_file
from referee.tui.guides.host import Host
from referee.tui.guides.importing import load_force, pick_or_import
from referee.tui.guides.limits import limit_menu
from referee.tui.guides.members import pick_member
from referee.tui.guides.networks import link_menu
from referee.tui.guides.objectives import set_objectives
from referee.tui.guides.placing import place_all, place_menu
from referee.tui.guides.tokens import field_token
from referee.tui.previews import preview
from referee.views.choices import rulings
from referee.views.choices.placing import awaits_placing
from referee.views.choices.setup import is_quick_start
from referee.views.force_value import shows_values, totals_text
from referee.views.forms.crew import crew, crew_fields, free_pilot_names, new_pilot, new_pilot_field
from referee.views.forms.fields import (
    Field,
    Values,
    line,
    named,
    place_fields,
    place_words,
    terrain_field,
    yes_no,
)


async def new_battle(host: Host, first: Guide | None = None) -> bool:
    """Begin a battle and offer the set-up menu, after the guide `first` if there is one."""
    last = host.campaign.battle
    changed = {rule.code: rule.on for rule in rulings.house_rules(last) if rule.changed}
    rolls = changed.pop("program_rolls", False)
    fields = [
        Field("name", _("Name"), value=next_battle_name(host)),
        Field("rules", _("Rules"), rulings.rule_sets(last.rules.name), last.rules.name),
        Field(
            "rolls", _("Who rolls after a hit"), [(False, _("the players")), (True, _("the program"))], rolls
        ),
    ]

    def same_rules(values: Values) -> bool:
        return bool(values["rules"] == last.rules.name)

    if changed:
        label, hint = _("Last battle's house rules"), ", ".join(map(translate_keyword, changed))
        fields.append(Field("again", label, yes_no(), True, hint, shown=same_rules))

    def write(values: Values) -> str:
        begin = line("battle", named(values["name"]), rules=values["rules"])
        switches = dict(changed) if values.get("again") else {}
        if values["rolls"]:
            switches["program_rolls"] = True
        return f"{begin}\n{_rule_line(switches)}" if switches else begin

    begun = await fill(host, _("A new battle"), fields, write)
    if begun:
        await follow(host, first)
        await set_up(host)
    return begun


def next_battle_name(host: Host) -> str:
    return _("Battle {number}").format(number=len(host.campaign.battles()) + 1)


async def set_up(host: Host) -> None:
    """Offer the set-up menu until the first turn begins or the referee goes back."""
    while not (battle := host.campaign.battle).turn and battle.name:
        if not battle.current_side:
            if not await add_side(host):
                return
            continue
        choices, start = setup_choices(host), 0
        if len(battle.active_sides) > 1:
            choices.insert(0, (turn.initiative, _("Roll initiative and begin")))
        if len(battle.sides) < 2 and battle.current_side in battle.active_sides:
            start = [guide for guide, _label in choices].index(add_side)
        elif len(battle.active_sides) > 1 and awaits_placing(battle):
            start = [guide for guide, _label in choices].index(place_all)
        totals = totals_text(battle) if shows_values(battle) else ""
        if await offer(host, _("Setting up {name}").format(name=battle.name), choices, start, totals) is None:
            return


def setup_choices(host: Host) -> list[Choice]:
    battle = host.campaign.battle
    choices: list[Choice] = []
    if battle.current_side:
        if any(not member.away for member in host.campaign.roster.members.values()):
            choices.append(
                (
                    field_veteran,
                    _("Field a 'Mech from the roster for {side}").format(side=battle.current_side),
                )
            )
        choices.append((field_fresh, _("Field a fresh 'Mech for {side}").format(side=battle.current_side)))
    members = host.campaign.roster.members.values()
    waiting = {member.side for member in members if not member.away and member.fate != "destroyed"}
    for side in filter(waiting.__contains__, host.campaign.roster.sides):
        choices.append((f"field {quote(side)}", _("Field the whole roster of {side}").format(side=side)))
    choices.append((add_side, _("Add a side, or go back to one")))
    choices += place_menu(host)
    if battle.current_side:
        choices.append((field_token, _("Field a token: a tank, a platoon or anything kept on paper")))
        choices.append((load_force, _("Field a force file (.mul)")))
    choices += link_menu(host)
    choices += [(choose_map, _("Use a map")), (house_rules, _("House rules")), *load_menu(host)]
    choices += [*limit_menu(host), (propose_force, _("Find an opponent, or have a force proposed"))]
    choices.append((set_objectives, _("Objectives and turn limit")))
    if battle.board.ground:
        choices.append((keep_map, _("Keep this map for later battles")))
    return choices


async def add_side(host: Host) -> bool:
    battle = host.campaign.battle
    known = [side for side in host.campaign.roster.sides if not battle.side(side)]
    name = known[0] if known else _("Side {number}").format(number=len(battle.sides) + 1)

    async def type_one(host: Host) -> bool:
        fields = [Field("name", _("Name of the side"), value=name)]
        return await fill(host, _("A side"), fields, lambda values: line("side", named(values["name"])))

    others: list[Choice] = [
        (f"side {quote(side)}", side) for side in (*known, *battle.sides) if side != battle.current_side
    ]
    if not others:
        return await type_one(host)
    return bool(await offer(host, _("Which side?"), [*others, (type_one, _("A new side"))]))


async def pick_design(host: Host) -> str | None:
    """The name of a design from the catalogue; None if the referee went back."""
    from referee.tui.screens.design_picker import DesignPicker, DesignSearch  # It loads the catalogue.

    campaign = host.campaign
    if error := campaign.catalogue.error():
        host.say(message_for(error), "loss")
    battle = campaign.battle
    designs = DesignSearch(
        campaign.catalogue, is_quick_start(battle), shows_values(battle), host.design_filters
    )
    return await pick_or_import(host, designs.find, partial(DesignPicker, designs))


async def propose_force(host: Host) -> bool:
    """Find an opponent. If no battle is in progress, begin one first."""
    from referee.tui.guides.opponent import find_opponent  # Other menus do without the tables of values.

    if host.campaign.battle.in_progress:
        return await find_opponent(host)
    return await new_battle(host, first=find_opponent)


def tag_field(host: Host, design: str) -> Field:
    return Field("tag", _("Tag"), value=suggest_tag(design, host.campaign.battle, host.campaign.roster_tags))


async def field_fresh(host: Host) -> bool:
    design = await pick_design(host)
    if design is None:
        return False

    def write(values: Values) -> str:
        return line(
            "unit",
            named(values["tag"], "tag"),
            quote(design),
            **crew(values),
            at=place_words(values),
            in_=values["terrain"],
        )

    battle = host.campaign.battle
    fields = [
        tag_field(host, design),
        *crew_fields(host.campaign.roster, piloting=not is_quick_start(battle) or shows_values(battle)),
        *place_fields(_("Hex")),
        terrain_field(battle, _("Stands in")),
    ]
    return await fill(host, design, fields, write)


async def field_veteran(host: Host) -> bool:
    battle = host.campaign.battle
    members = [member for member in host.campaign.roster.members.values() if not member.away]
    members.sort(key=lambda member: (member.side != battle.current_side, member.fate == "destroyed"))

    member = await pick_member(host, members)
    if member is None or (member.fate == "destroyed" and not await _offer_repair(host, member.tag)):
        return False
    fields = [*place_fields(_("Hex")), terrain_field(battle, _("Stands in"))]
    if member.mech.pilot_dead:
        fields.insert(0, new_pilot_field(member, next(free_pilot_names(host.campaign.roster))))

    def write(values: Values) -> str:
        pilot = new_pilot(member, values)
        return line("unit", member.tag, pilot=pilot, at=place_words(values), in_=values["terrain"])

    return await fill(host, member.tag, fields, write)


async def _offer_repair(host: Host, tag: str) -> bool:
    """Show what repairing a wreck would do and cost, and say whether to go on and field it."""

    async def as_it_is(host: Host) -> bool:
        return True

    choices: list[Choice] = [(as_it_is, _("Field it as it is"))]
    try:
        note = preview(host.campaign, host.campaign.read(f"repair {tag}"))[0]
        choices.insert(0, (f"repair {tag}", _("Repair {tag}, then field it").format(tag=tag)))
    except Refusal as refusal:
        note = message_for(refusal)
    return bool(await offer(host, _("{tag} was destroyed").format(tag=tag), choices, note=note))


async def choose_map(host: Host) -> bool:
    """Ask for one mapsheet after another, and enter them all as one line."""
    campaign = host.campaign
    options = [("blank", _("A blank mapsheet")), ("", _("A .board file"))]
    options += [(quote(name), name) for name in (*campaign.roster.maps, *campaign.catalogue.maps())]
    so_far = "map"
    while (sheet := await host.ask(Picker.of(_("Which mapsheet?"), options))) is not None:
        if not (sheet := sheet or await ask_file(host, _("A .board file"), ".board")):
            continue
        joints = [("", _("none")), ("beside", _("to its right")), ("below", _("in a new row below"))]
        fields = [
            Field("turned", _("Turned half round"), yes_no(), False),
            Field("joint", _("Another sheet"), joints, ""),
        ]

        def write(values: Values, so_far: str = so_far, sheet: str = sheet) -> str:
            return line(so_far, sheet, turned=values["turned"])

        answer = await host.ask(Form(campaign, _("The map"), fields, write))
        so_far = answer or ""
        if not (so_far and fields[-1].value):
            return bool(so_far) and await host.enter(so_far)
        so_far += f" {fields[-1].value}"
    return False


async def keep_map(host: Host) -> bool:
    return await fill(
        host, _("Keep this map"), [Field("name", _("Name"))], lambda v: line("keep map", named(v["name"]))
    )


async def house_rules(host: Host) -> bool:
    current = rulings.house_rules(host.campaign.battle)
    fields = [Field(rule.code, rule.label, yes_no(), rule.on) for rule in current]

    def write(values: Values) -> str:
        return _rule_line({rule.code: values[rule.code] for rule in current if values[rule.code] != rule.on})

    return await fill(host, _("House rules"), fields, write)


def _rule_line(switches: dict[str, bool]) -> str:
    return write_line(SetRules(switches)) if switches else ""
