"""Commands on the catalogue of designs and maps."""

import re
import sys
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import click

from referee.cli.group import common, json_option, print_json, print_lines, referee
from referee.i18n.language import N_, _


def _tons(context: click.Context, option: click.Parameter, text: str | None) -> tuple[int, int] | None:
    match = re.fullmatch(r"([0-9]{1,3})(?:-([0-9]{1,3}))?", text or "")
    if text and not match:
        raise click.BadParameter(_("give a weight or a span, such as 50 or 50-75."))
    return (int(match[1]), int(match[2] or match[1])) if match else None


@referee.command(help=N_("List or search the designs in the catalogue."))
@click.argument("query", nargs=-1, metavar=N_("[QUERY]..."))
@click.option("--tons", metavar="N[-M]", callback=_tons, help=N_("Only designs of this weight."))
@click.option(
    "--level", type=click.IntRange(1, 5), metavar="N", help=N_("At most this rules level; 1 is introductory.")
)
@json_option
@common
def units(query: tuple[str, ...], tons: tuple[int, int] | None, level: int | None, as_json: bool) -> None:
    from referee.formats.catalogue import Catalogue
    from referee.i18n.explain import explain
    from referee.reports.answers import design_answer
    from referee.reports.listings import columns
    from referee.rules.design import running

    catalogue = Catalogue()
    found = catalogue.search(" ".join(query), tons, level)
    if error := catalogue.error():
        click.echo(explain(error), err=True)
    if as_json:
        print_json([design_answer(design) for design in catalogue.designs(found)])
    elif found:
        rows = [(d.name, d.tons, f"{d.walk}/{running(d.walk)}/{d.jump}", d.armor, d.weapons) for d in found]
        print_lines(columns([(_("Design"), _("Tons"), _("MP"), _("Armor"), _("Weapons")), *rows]))
    else:
        click.echo(_("No design matches."), err=True)


@referee.command("import", help=N_("Add unit and map files, folders or zips to the catalogue."))
@click.argument(
    "paths", nargs=-1, required=True, metavar=N_("PATHS..."), type=click.Path(path_type=Path, readable=False)
)
@common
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

        imported = Catalogue().add(paths, progress)
    for refusal in imported.skipped:
        click.echo(_("Skipped: {why}").format(why=explain(refusal)), err=True)
    counts = {
        "added": len(imported.added),
        "unchanged": len(imported.unchanged),
        "skipped": len(imported.skipped),
    }
    if len(imported.added) <= 20:
        print_lines(f"+ {name}" for name in imported.added)
    click.echo(_("{added} added, {unchanged} unchanged, {skipped} skipped.").format(**counts))
    if imported.skipped and not (imported.added or imported.unchanged):
        raise click.exceptions.Exit(1)
