"""The options that commands share, the campaign that they name, and printing."""

import json
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from referee.cli.usage import Choice, IntRange
from referee.i18n.language import LANGUAGES, N_

if TYPE_CHECKING:
    from referee.campaign.campaign import Campaign

Decorated = TypeVar("Decorated", bound=Callable[..., Any])

PATH = click.Path(path_type=Path, readable=False)  # Unchecked: the code that opens it says what is wrong.


def _remember(context: click.Context, option: click.Parameter, value: object) -> None:
    """Keep the value where the group and the subcommand both find it."""
    if value is not None:
        context.meta[option.name or ""] = value


_campaign_option = click.option(
    "-c",
    "--campaign",
    type=PATH,
    metavar=N_("FILE"),
    help=N_("The campaign file."),
    expose_value=False,
    callback=_remember,
)
# `choose_language` has read this one already.
_language_option = click.option(
    "--lang", type=Choice(LANGUAGES), help=N_("The language to speak."), expose_value=False
)
_help_option = click.help_option("-h", "--help", help=N_("Show this message and exit."))

battle_option = click.option(
    "--battle", metavar="N", help=N_("A battle's number or name; by default the current one.")
)
turn_option = click.option(
    "--turn", type=IntRange(0), metavar="N", help=N_("As this turn ended; 0 is the set-up.")
)
json_option = click.option("--json", "as_json", is_flag=True, help=N_("Print JSON."))


def common_options(command: Decorated) -> Decorated:
    """Add --campaign, --lang and --help, which may come before or after a subcommand's name."""
    return _campaign_option(_language_option(_help_option(command)))


def chosen_file() -> Path | None:
    """The file given with --campaign, if any."""
    path: Path | None = click.get_current_context().meta.get("campaign")
    return path


def campaign_file() -> Path:
    """The file given with --campaign, or else the default one."""
    from referee.campaign.places import default_campaign

    return chosen_file() or default_campaign()


def open_to_read() -> "Campaign":
    """Open `campaign_file`, read-only. Raises StorageError."""
    from referee.campaign.campaign import Campaign

    return Campaign(campaign_file(), read_only=True)


def open_to_print() -> "Campaign":
    """As `open_to_read`, for a command that prints what is there and ends. It may be given a copy."""
    from referee.campaign.migrated_copies import open_as_it_stands

    return open_as_it_stands(campaign_file())


def print_lines(lines: Iterable[str]) -> None:
    click.echo("".join(f"{line}\n" for line in lines), nl=False)


def print_json(value: object) -> None:
    click.echo(json.dumps(value, ensure_ascii=False))
