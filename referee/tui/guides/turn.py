"""Playing a turn by choosing: initiative, moves and rolls."""

from functools import partial

from referee.i18n.keywords import translate_result
from referee.i18n.language import _
from referee.notation.lexer import in_quotes
from referee.tui.guides.asking import Choice, fill, offer
from referee.tui.guides.host import Host
from referee.tui.guides.leaving import ejection_choices
from referee.tui.guides.out_of_order import out_of_order_choices
from referee.views.choices.turn import UnitOption, initiative_sides, units_to_act
from referee.views.forms.fields import (
    Field,
    Values,
    line,
    numbers,
    optional_field,
    yes_no,
)
from referee.views.forms.moves import move_form, rise_form
from referee.views.rolls import possible_results, result_choices, roll_view


async def initiative(host: Host) -> bool:
    sides = {str(number): side for number, side in enumerate(initiative_sides(host.campaign.battle))}

    def is_asked(side: str, values: Values) -> bool:
        return not (values["auto"] or values["winner"]) and values["only"] in (None, side)

    fields = [
        Field(
            key,
            side,
            numbers(range(2, 13)),
            7,
            shown=partial(is_asked, side),
            runs_on=True,
            dice=True,
        )
        for key, side in sides.items()
    ]
    fields.append(Field("auto", _("The program rolls"), yes_no(), False))
    names = [(side, side) for side in sides.values()]
    fields.append(
        optional_field("only", _("Only one side"), names, shown=lambda values: not values["winner"])
    )
    winners = [(side, side) for side in host.campaign.battle.active_sides]
    fields.append(optional_field("winner", _("No dice; won by"), winners))

    def write(values: Values) -> str:
        if values["winner"]:
            return line("initiative", winner=in_quotes(values["winner"]))
        side = values["only"] and in_quotes(values["only"])
        return line("initiative", side, *(values[key] for key in sides))

    return await fill(host, _("Initiative: 2D6 for each side"), fields, write)


async def roll(host: Host) -> object:
    """Offer each total for the first roll, with what it would do."""
    battle = host.campaign.battle_at_prompt
    choices: list[Choice] = [
        (f"roll {total}", f"{total:>2}  {sentence}") for total, sentence in possible_results(host.campaign)
    ]
    choices.append(("roll", _("Have the program roll")))
    start = len(choices) // 2 - 1
    choices.append((_result, _("Give only the result")))
    choices.append(("roll all", _("Have the program roll the whole phase")))
    choices += out_of_order_choices(host)
    return await offer(host, roll_view(battle, battle.first_roll).sentence, choices, start)


async def _result(host: Host) -> object:
    """Offer each result that the first roll may have in place of dice."""
    battle = host.campaign.battle_at_prompt
    results = [(result, translate_result(result), text) for result, text in result_choices(host.campaign)]
    width = max(len(shown) for _word, shown, _text in results)
    choices: list[Choice] = [
        (f"roll {result} for {battle.first_roll.id}", f"{shown:<{width}}  {text}")
        for result, shown, text in results
    ]
    return await offer(host, roll_view(battle, battle.first_roll).sentence, choices)


def units_for_referee(host: Host) -> list[UnitOption]:
    """The units yet to act. Any that is played from a phone comes last, and says so."""
    battle, has_phone = host.campaign.battle, host.campaign.has_phone
    on_paper, on_phones = [], []
    for unit in units_to_act(battle):
        if has_phone and has_phone(battle.units[unit.tag]):
            on_phones.append(unit._replace(label=f"{unit.label} · {_('on a phone')}"))
        else:
            on_paper.append(unit)
    return on_paper + on_phones


def move_menu(host: Host) -> list[Choice]:
    choices: list[Choice] = []
    for unit in units_for_referee(host):
        if unit.may_rise:
            choices.append((partial(_rise, unit.tag), _("{tag} tries to stand up").format(tag=unit.tag)))
        choices.append((partial(_move, unit.tag), _("Move {unit}").format(unit=unit.label)))
    choices.append(("move rest stand", _("All the others stand still")))
    return choices + ejection_choices(host, crippled_only=True)


async def _rise(tag: str, host: Host) -> bool:
    return await fill(host, *rise_form(host.campaign.battle, tag))


async def _move(tag: str, host: Host) -> bool:
    return await fill(host, *move_form(host.campaign.battle, tag))
