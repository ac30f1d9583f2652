"""What Tab offers at the prompt."""

from collections.abc import Iterator

from referee.campaign.campaign import Campaign
from referee.errors import Refusal
from referee.i18n.keywords import translate_keyword
from referee.notation.complete import complete


def completions(campaign: Campaign, text: str) -> list[str]:
    """The lines that `text` may be the start of."""

    # Generators, so that the catalogue and the roster are only read for a line that needs them.
    def designs() -> Iterator[str]:
        query = text.split(maxsplit=2)[-1].strip('"')
        for listing in campaign.catalogue.search(query, limit=30):
            yield campaign.catalogue.name_as_searched(listing, query)

    def roster() -> Iterator[str]:
        yield from campaign.roster_tags

    try:
        return complete(text, campaign.battle, designs(), roster(), translate_keyword)
    except Refusal:
        return []
