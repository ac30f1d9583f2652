"""Commands on the catalogue of designs and maps."""

import re
import sys
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import click

from referee.cli.options import PATH, common_options, json_option, print_json, print_lines
from referee.cli.usage import Command, IntRange
from referee.i18n.language import N_, _, ngettext

_NAMES_SHOWN = 20  # A larger import is only counted.


def _read_tons(context: click.Context, option: click.Parameter, text: str | None) -> tuple[int, int] | None:
    if not text:
        return None
    match = re.fullmatch(r"([0-9]{1,3})(?:-([0-9]{1,3}))?", text)
    if not match:
        raise click.BadParameter(_("give a weight or a span, such as 50 or 50-75."))
    return int(match[1]), int(match[2] or match[1])


@click.command(cls=Command, help=N_("List or search the designs in the catalogue."))
@click.argument("query", nargs=-1, metavar=N_("[QUERY]..."))
@click.option("--tons", metavar="N[-M]", callback=_read_tons, help=N_("Only designs of this weight."))
@click.option(
    "--level", type=IntRange(1, 5), metavar="N", help=N_("At most this rules level; 1 is introductory.")
)
@json_option
@common_options
def units(query: tuple[str, ...], tons: tuple[int, int] | None, level: int | None, as_json: bool) -> None:
    from referee.formats.catalogue import Catalogue
    from referee.reports.columns import columns
    from referee.rules.design import running

    catalogue = Catalogue()
    found = catalogue.search(" ".join(query), tons, level)
    if error := catalogue.error():
        from referee.i18n.explain import explain

        click.echo(explain(error), err=True)
    if as_json:
        from referee.reports.answers import design_answer

        print_json([design_answer(design) for design in catalogue.designs(found)])
    elif found:
        rows = [(d.name, d.tons, f"{d.walk}/{running(d.walk)}/{d.jump}", d.armor, d.weapons) for d in found]
        print_lines(columns([(_("Design"), _("Tons"), _("MP"), _("Armor"), _("Weapons")), *rows]))
    else:
        click.echo(_("No design matches."), err=True)


@click.command("import", cls=Command, help=N_("Add unit and map files, folders or zips to the catalogue."))
@click.argument("paths", nargs=-1, required=True, metavar=N_("PATHS..."), type=PATH)
@common_options
def import_(paths: tuple[Path, ...]) -> None:
    from referee.formats.catalogue import Catalogue
    from referee.i18n.explain import explain

    with ExitStack() as stack:
        bars: list[Any] = []

        def progress(done: int, total: int) -> None:
            if not bars:
                bar = click.progressbar(
                    length=total, label=_("Importing"), file=sys.stderr, hidden=not sys.stderr.isatty()
                )
                bars.append(stack.enter_context(bar))
            bars[0].update(done - bars[0].pos)

        summary = Catalogue().add(paths, progress)
    for refusal in summary.skipped:
        click.echo(_("Skipped: {why}").format(why=explain(refusal)), err=True)
    if len(summary.added) <= _NAMES_SHOWN:
        print_lines(f"+ {name}" for name in summary.added)
    if summary.updated:
        text = ngettext(
            "{count} design imported by an earlier version was updated, and keeps its name.",
            "{count} designs imported by an earlier version were updated, and keep their names.",
            len(summary.updated),
        )
        click.echo(text.format(count=len(summary.updated)))
    click.echo(
        _("{added} added, {unchanged} unchanged, {skipped} skipped.").format(
            added=len(summary.added), unchanged=len(summary.unchanged), skipped=len(summary.skipped)
        )
    )
    if summary.skipped and not (summary.added or summary.updated or summary.unchanged):
        raise click.exceptions.Exit(1)
