"""The command group, and the options that every command takes before or after its name."""

import json
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from referee import __version__
from referee.i18n.language import LANGUAGES, N_

if TYPE_CHECKING:
    from referee.campaign.campaign import Campaign

Decorated = TypeVar("Decorated", bound=Callable[..., Any])


def _remember(context: click.Context, option: click.Parameter, value: object) -> None:
    if value is not None:
        context.meta[option.name or ""] = value


def common(command: Decorated) -> Decorated:
    shared: dict[str, Any] = {"expose_value": False, "callback": _remember}
    command = click.option(
        "--lang", type=click.Choice(LANGUAGES), help=N_("The language to speak."), **shared
    )(command)
    file = click.Path(path_type=Path, readable=False)
    return click.option(
        "-c", "--campaign", type=file, metavar=N_("FILE"), help=N_("The campaign file."), **shared
    )(command)


battle_option = click.option(
    "--battle", metavar="N", help=N_("A battle's number or name; by default the current one.")
)
turn_option = click.option(
    "--turn", type=click.IntRange(0), metavar="N", help=N_("As this turn ended; 0 is the set-up.")
)
json_option = click.option("--json", "as_json", is_flag=True, help=N_("Print JSON."))


@click.group(
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
    help=N_(
        "A referee's assistant for BattleTech on a physical board.\n\n"
        "With no command, it opens the table screen. Try `referee demo` first."
    ),
)
@common
@click.version_option(__version__, prog_name="referee", help=N_("Show the version and exit."))
@click.pass_context
def referee(context: click.Context) -> None:
    if context.invoked_subcommand is None:
        from referee.cli.screens import table

        table()


def chosen_file() -> Path | None:
    path: Path | None = click.get_current_context().meta.get("campaign")
    return path


def campaign_file() -> Path:
    from referee.campaign.places import default_campaign

    return chosen_file() or default_campaign()


def open_to_read() -> "Campaign":
    from referee.campaign.campaign import Campaign

    return Campaign(campaign_file(), read_only=True)


def print_lines(lines: Iterable[str]) -> None:
    for line in lines:
        click.echo(line)


def print_json(value: object) -> None:
    click.echo(json.dumps(value, ensure_ascii=False))
