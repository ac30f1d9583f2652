"""Each seat's whole view, as HTML."""

from pathlib import Path
from typing import NamedTuple, TypedDict

from referee.battle.objectives import scores
from referee.errors import Refusal
from referee.i18n import language, terms
from referee.i18n.explain import message_for
from referee.i18n.language import _, pgettext, speaking
from referee.phones.hub import Hub
from referee.phones.pages import reading
from referee.phones.pages.keys import Key, choosing, posting
from referee.phones.pages.player import Player
from referee.phones.pages.playing import play_panel, whose_turn
from referee.phones.pages.seat_panel import LANGUAGE_NAMES, invitation, seat_panel
from referee.phones.pages.story import Marks, Story
from referee.phones.pages.words import words
from referee.phones.seats import MAX_NAME_LENGTH, Seat
from referee.phones.take_back import last_line_of
from referee.reports.listings import turn_and_phase
from referee.reports.report.templating import environment, side_classes
from referee.views.narration.sentence import Sentence
from referee.views.score import short_points_text


class View(TypedDict):
    """What a page is sent."""

    serial: int
    language: str
    html: str


class LastEntry(NamedTuple):
    """What the seat last entered, and the way to take it back."""

    sentences: list[Sentence]
    question: str  # Once “That was wrong” has been tapped.
    keys: list[Key]


class Pages:
    def __init__(self, hub: Hub) -> None:
        self._hub, self._story = hub, Story()
        self._templates = environment(Path(__file__).parents[1] / "templates")
        self._templates.auto_reload = False
        self._templates.filters["capital"] = terms.capital
        self._templates.filters["short_points"] = short_points_text

    def view(self, seat: Seat) -> View:
        """It is drawn again only if something may have changed."""
        page = self._hub.page(seat)
        if page.outdated:
            with speaking(seat.language):
                html = self._draw(seat)
            page.serial += html != page.html
            page.html, page.outdated = html, False
        return View(serial=page.serial, language=seat.language, html=page.html)

    def whole(self, seat: Seat) -> str:
        """The document around the view."""
        return self._document("seated.html", view=self.view(seat)["html"])

    def joining(self) -> str:
        return self._document("join.html", languages=LANGUAGE_NAMES, longest=MAX_NAME_LENGTH)

    def notice(self, text: str) -> str:
        return self._document("notice.html", text=text)

    def _document(self, template: str, **values: object) -> str:
        return self._templates.get_template(template).render(
            values, language=language.current(), words=words()
        )

    def _draw(self, seat: Seat) -> str:
        hub, page = self._hub, self._hub.page(seat)
        player = Player(seat.name, hub.campaign, hub.units_of(seat), page.chosen)
        battle, request = player.battle, hub.request_of(seat)
        tabs = {
            "": pgettext("page", "Play") if player.units else _("Battle"),
            "sheets": _("'Mechs"),
            "log": _("Log"),
        }
        tabs["seat"] = seat.name
        tab = page.chosen["tab"] if page.chosen.get("tab") in tabs else ""
        playing = not tab and bool(player.units)
        moment = turn_and_phase(battle) if battle.name else ""
        edition = terms.term(terms.RULE_SETS, battle.rules.name)
        last = self._last_entry(player) if playing else None
        return self._templates.get_template("view.html").render(
            words=words(),
            title=f"{battle.name} · {edition}" if battle.name else _("No battle yet"),
            moment=moment,
            score=scores(battle),
            turn=whose_turn(player),
            color=side_classes(battle.sides),
            messages=[(message_for(each), isinstance(each, Refusal)) for each in page.messages],
            request=request and _("Asked of the referee: {what}").format(what=request.text),
            withdraw=posting(_("Never mind"), "/withdraw", {}),
            panel=self._panel(seat, player, tab),
            last=last,
            marks=self._marks(player, last) if playing else None,
            tabs=[choosing(label, {"tab": code}, code == tab) for code, label in tabs.items()],
        )

    def _panel(self, seat: Seat, player: Player, tab: str) -> object:
        """None if there is nothing to show yet."""
        if tab == "seat":
            return seat_panel(self._hub, seat)
        if not player.battle.name:
            return None
        if tab == "sheets":
            return reading.sheet_panel(player)
        if tab == "log":
            return reading.log_panel(player, self._story)
        if player.units:
            return play_panel(player)
        return reading.watch_panel(player, self._story, invitation(self._hub, seat))

    def _marks(self, player: Player, last: LastEntry | None) -> Marks:
        shown = last.sentences if last else []
        return self._story.marks_on(player.campaign.history, player.tags, player.name, shown)

    def _last_entry(self, player: Player) -> LastEntry | None:
        history = player.campaign.history
        line = last_line_of(history, player.name)
        if line is None:
            return None
        sentences, entry = (
            self._story.with_what_followed(history, line),
            f"{player.campaign.log}.{line.number}",
        )
        if player.chosen.get("wrong") != entry:
            return LastEntry(sentences, "", [choosing(_("That was wrong"), {"wrong": entry})])
        keys = [
            posting(_("Take it back"), "/take-back", {"number": line.number}),
            choosing(_("Keep it"), {"wrong": ""}),
        ]
        return LastEntry(sentences, _("Take this entry back?"), keys)
