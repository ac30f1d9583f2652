"""The command line in the user's language: our help texts, and Click's own words."""

from collections.abc import Sequence
from copy import copy

import click

from referee.i18n import language
from referee.i18n.language import N_, _, ngettext

# Listed for the catalogue. One that a later Click words otherwise stays in English.
CLICK_WORDS = (
    N_("Usage:"),
    N_("Options"),
    N_("Commands"),
    N_("Show this message and exit."),
    N_("Try '{command} {option}' for help."),
    N_("Error: {message}"),
    N_("Invalid value for {param_hint}: {message}"),
    N_("Missing argument"),
    N_("No such command {name!r}."),
    N_("No such option {name!r}."),
    N_("Option {name!r} does not take a value."),
    N_("{value!r} is not a valid {number_type}."),
    N_("{value} is not in the range {range}."),
    ngettext("Did you mean {possibility}?", "(Did you mean one of: {possibilities}?)", 1),
    ngettext("Got unexpected extra argument ({args})", "Got unexpected extra arguments ({args})", 1),
    ngettext("Option {name!r} requires an argument.", "Option {name!r} requires {nargs} arguments.", 1),
    ngettext("{value!r} is not {choice}.", "{value!r} is not one of {choices}.", 1),
)


def choose_language(arguments: Sequence[str]) -> None:
    """Ahead of Click, which may print help or an error before it reaches --lang."""
    asked = None
    for word, following in zip(arguments, [*arguments[1:], ""], strict=False):
        if word == "--":
            break
        if word == "--lang" or word.startswith("--lang="):
            asked = word.partition("=")[2] or following
    if asked not in language.LANGUAGES:
        from referee.campaign.places import saved_language

        asked = saved_language()
    language.set_language(asked if asked and asked in language.LANGUAGES else language.from_locale())
    # Click's gettext would follow only the environment.
    for module in (
        click.core,
        click.decorators,
        click.exceptions,
        click.formatting,
        click.parser,
        click.types,
    ):
        vars(module).update(_=_, ngettext=ngettext)


def translated(command: click.Command) -> click.Command:
    """A copy, since the commands are defined before the language is known."""
    command = copy(command)
    command.help = command.help and _(command.help)
    command.params = [copy(parameter) for parameter in command.params]
    for parameter in command.params:
        parameter.metavar = parameter.metavar and _(parameter.metavar)
        if isinstance(parameter, click.Option):
            parameter.help = parameter.help and _(parameter.help)
    if isinstance(command, click.Group):
        command.subcommand_metavar = _("[COMMAND] [ARGS]...")
        command.commands = {name: translated(each) for name, each in command.commands.items()}
    return command
