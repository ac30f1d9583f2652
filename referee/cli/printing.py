"""Commands that make documents: the log and the record sheets."""

import click

from referee.cli.group import battle_option, common, open_to_read, referee


@referee.command()
@battle_option
@click.option("--format", "form", type=click.Choice(["text", "notation", "jsonl"]), default="text")
@click.option("--all", "whole", is_flag=True, help="The whole campaign, as text or notation.")
@common
def log(battle: str | None, form: str, whole: bool) -> None:
    """Print the record of a battle."""
    from referee.reports import logs, scripts

    if whole and (battle or form not in ("text", "notation")):
        raise click.UsageError("--all goes with --format text or notation, and without --battle.")
    campaign = open_to_read()
    if whole:
        text = logs.campaign_story(campaign) if form == "text" else scripts.campaign_notation(campaign)
    elif form == "notation":
        text = scripts.notation_log(campaign, campaign.history_of(battle))
    else:
        text = (logs.text_log if form == "text" else logs.json_lines)(campaign.history_of(battle))
    click.echo(text, nl=False)
