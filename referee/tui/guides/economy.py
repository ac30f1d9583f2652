"""The economy's orders by choosing. A campaign that has none is offered only the way in."""

from functools import partial
from typing import get_args

from referee.battle.objectives import Success
from referee.i18n import economy as words
from referee.i18n.language import _
from referee.notation.lexer import quote
from referee.reports.columns import columns
from referee.roster.accounts import Account, CommandRights, Contract
from referee.roster.economy.bills import truly_destroyed
from referee.roster.economy.figures import figure
from referee.roster.state import Member, Roster
from referee.tui.dialogs.menu import Picker
from referee.tui.dialogs.typed_numbers import read_amount
from referee.tui.guides.asking import Choice, fill, offer
from referee.tui.guides.host import Host
from referee.views.choices.options import options
from referee.views.economy import figure_views
from referee.views.forms.fields import Field, Values, line, named, numbers, optional_field, yes_no


def settle_choices(host: Host, number: int) -> list[Choice]:
    """The way into a battle's settlement, if any of that is left."""
    if not host.campaign.unsettled(number):
        return []
    name = host.campaign.history_of(number).battle.name
    return [(f"settle {number}", _("Settle the pay and bills of {name}").format(name=name))]


def economy_choices(roster: Roster) -> list[Choice]:
    if not roster.has_economy:
        return [("economy hotspots", _("Use the Hot Spots economy: prices, contracts and pay"))]
    return [("month", _("Begin a new month")), (_economy_menu, _("Contracts, journeys and prices"))]


def member_choices(roster: Roster, member: Member) -> list[Choice]:
    """For a 'Mech that is in no battle. The labels have a `{tag}` to fill in."""
    if not roster.has_economy:
        return []
    tag, mech = member.tag, member.mech
    choices: list[Choice] = []
    if member.fate != "destroyed":
        choices.append((f"sell {tag}", _("Sell {tag}")))
    else:
        if not truly_destroyed(member):
            choices.append((partial(_claim, member), _("Take a side's share of the wreck of {tag}")))
            choices.append((f"scrap {tag}", _("Scrap {tag}")))
        choices.append((f"abandon {tag}", _("Give up {tag} as lost for good")))
    choices.append((partial(_hire, tag), _("Hire a pilot for {tag}")))
    if not mech.pilot_dead:
        choices.append((partial(_improve, tag), _("Pay to improve the pilot of {tag}")))
    if mech.pilot.name and not mech.pilot_dead:
        choices.append((partial(_share, mech.pilot.name), _("Give the pilot of {tag} a share")))
    return choices


async def _economy_menu(host: Host) -> object:
    roster = host.campaign.roster
    choices: list[Choice] = []
    for side, account in roster.accounts.items():
        if account.contract:
            choices += [
                (partial(_contract, side), _("Change the contract of {side}").format(side=side)),
                (partial(_end_contract, side), _("End the contract of {side}").format(side=side)),
            ]
    choices.append((partial(_contract, None), _("Sign a contract")))
    if roster.sides:
        choices.append((_journey, _("Pay for a journey")))
    if len(roster.accounts) > 1:
        choices.append((_month, _("Begin a new month for one side")))
    if host.campaign.number in roster.standings:
        choices.append((_collect, _("Take combat pay")))
    choices += [(_figures, _("See or change the figures")), ("economy flat", _("Go back to flat prices"))]
    return await offer(host, _("The economy"), choices)


def _side_field(roster: Roster, besides: str = "") -> Field:
    """Those that keep funds come first."""
    sides = [side for side in dict.fromkeys([*roster.accounts, *roster.sides]) if side != besides]
    return Field("side", _("Side"), [(side, side) for side in sides], sides[0] if sides else "")


async def _contract(side: str | None, host: Host) -> bool:
    """With no side, a new one. A term that is set can be changed, but not taken away."""
    roster = host.campaign.roster
    account = roster.account(side) if side else Account()
    old = account.contract or Contract()
    exchange = old.salvage == "exchange"
    free = (name for name in [*roster.accounts, *roster.sides] if not roster.account(name).contract)
    rights = options(words.COMMAND_RIGHTS, get_args(CommandRights))
    kinds = [(False, _("straight support")), (True, _("battle support"))]
    fields = [
        Field("side", _("Side"), value=side or next(free, "")),
        Field("scale", _("Scale"), numbers(range(1, 100)), account.scale),
        Field("pay", _("Base pay, %"), numbers(range(1000)), old.pay),
        Field(
            "command",
            _("Command"),
            rights if old.command else [(None, "–"), *rights],
            old.command,
        ),
        Field("exchange", _("Salvage by exchange"), yes_no(), exchange),
        Field(
            "salvage",
            _("Salvage, %"),
            numbers(range(101)),
            0 if exchange else old.salvage,
            shown=lambda values: not values["exchange"],
        ),
        Field("battle", _("Kind of support"), kinds, old.battle_support),
        Field("support", _("Support, %"), numbers(range(101)), old.support),
        Field("transport", _("Transport, %"), numbers(range(101)), old.transport),
        Field("months", _("Months"), numbers(range(1, 1000), "" if old.months else "–"), old.months),
        Field("battles", _("Battles"), numbers(range(1, 1000), "" if old.battles else "–"), old.battles),
    ]

    def write(values: Values) -> str:
        terms = dict(values)
        if terms.pop("exchange"):
            terms["salvage"] = "exchange"
        if terms.pop("battle"):
            terms["support"] = f"battle {values['support']}"
        return line("contract", named(terms.pop("side"), "side"), **terms)

    return await fill(host, _("Contract"), fields, write)


async def _end_contract(side: str, host: Host) -> bool:
    field = Field("how", _("It was"), [("end", _("completed")), ("broken", _("broken"))], "end")
    title = _("End the contract of {side}").format(side=side)
    return await fill(host, title, [field], lambda values: line("contract", quote(side), values["how"]))


async def _for_side(host: Host, title: str, start: str, *fields: Field, besides: str = "") -> bool:
    """A form for a line that goes on with a side, and then with the values of these fields."""

    def write(values: Values) -> str:
        return line(start, named(values["side"], "side"), *(values[field.key] for field in fields))

    return await fill(host, title, [_side_field(host.campaign.roster, besides), *fields], write)


async def _journey(host: Host) -> bool:
    return await _for_side(host, _("Pay for a journey"), "journey")


async def _month(host: Host) -> bool:
    return await _for_side(host, _("Begin a new month"), "month")


async def _collect(host: Host) -> bool:
    levels = options(words.LEVELS, get_args(Success))
    level = optional_field("level", _("Result"), levels, _("as the battle came out"))
    return await _for_side(host, _("Take combat pay"), "collect", level)


async def _claim(member: Member, host: Host) -> bool:
    return await _for_side(host, member.mech.name, f"claim {member.tag}", besides=member.side)


async def _hire(tag: str, host: Host) -> bool:
    return await fill(
        host,
        _("Hire a pilot for {tag}").format(tag=tag),
        [Field("name", _("Name"), hint=_("optional"))],
        lambda values: line("hire", tag, values["name"] and quote(values["name"])),
    )


async def _improve(tag: str, host: Host) -> bool:
    field = Field("skill", _("Skill"), [("gunnery", _("Gunnery")), ("piloting", _("Piloting"))], "gunnery")
    title = _("Pay to improve the pilot of {tag}").format(tag=tag)
    return await fill(host, title, [field], lambda values: line("improve", tag, values["skill"]))


async def _amount(host: Host, title: str, start: str, value: int) -> bool:
    """A form for a line that ends in an amount."""
    field = Field("amount", _("Amount"), hint=str(value))
    return await fill(
        host, title, [field], lambda values: line(start, read_amount(values["amount"] or str(value)))
    )


async def _share(name: str, host: Host) -> bool:
    return await _amount(host, name, f"share {quote(name)}", figure(host.campaign.roster, "share_each"))


async def _figures(host: Host) -> bool:
    views = figure_views(host.campaign.roster)
    labels = columns([(view.label, f"{view.value:>5}", view.remark) for view in views])
    view = await host.ask(Picker.of(_("The economy's figures"), list(zip(views, labels, strict=True))))
    return view is not None and await _amount(host, view.label, f"economy {view.name}", view.value)
