"""The players' pages, with no table screen."""

import click

from referee.cli.options import campaign_file, common_options
from referee.cli.safety import report_backup
from referee.cli.usage import Command, IntRange
from referee.i18n.language import N_


@click.command(cls=Command, help=N_("Serve the players' pages, with no table screen."))
@click.option(
    "--host", metavar=N_("HOST"), help=N_("The address to listen on; by default the local network's.")
)
@click.option(
    "--port", type=IntRange(0, 65535), metavar="N", help=N_("By default last time's. 0 takes a free one.")
)
@click.option(
    "--name", metavar=N_("NAME"), default="", help=N_("A host name for the link, in place of the address.")
)
@common_options
def serve(host: str | None, port: int | None, name: str) -> None:
    import asyncio

    from referee.campaign.campaign import Campaign
    from referee.cli.console import serve_until_stopped

    campaign = Campaign(campaign_file())
    asyncio.run(serve_until_stopped(campaign, host, port, name))
    report_backup(campaign)
