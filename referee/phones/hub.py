"""What the pages and the referee share while the port is open. It knows nothing of HTTP."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from contextvars import copy_context
from dataclasses import replace
from time import monotonic

from referee.battle import commands as c
from referee.battle.addressed import roll_named
from referee.battle.decide import decide
from referee.battle.dice import Dice
from referee.battle.state import Battle
from referee.campaign.dispatcher import Change, Dispatcher
from referee.campaign.outcome import Outcome
from referee.campaign.receipts import kept_outcome
from referee.errors import Breach, InputError, Notice, Refusal, StaleError, StorageError, TooLate, notice
from referee.notation.parse import parse
from referee.notation.write import write
from referee.phones.moments import moment_for
from referee.phones.page_state import PageState
from referee.phones.permissions import Action, PlayerCommand, allowed
from referee.phones.requests import PlayerRequest, QuotedLine, RulingRequest, SeatRequest, StrikeRequest
from referee.phones.seats import Seat, Seating, new_token
from referee.phones.take_back import is_about, last_line_of, touches_nobody_else
from referee.rules.unit import Unit

_READING_S = 1.5  # An answer this soon after a request has gone was meant for that one.


class Hub:
    """No method awaits anything, so each is done whole before another player's begins."""

    def __init__(
        self,
        dispatcher: Dispatcher,
        watcher: Callable[[], object] = lambda: None,
        seating: Seating | None = None,
    ) -> None:
        """`watcher` is called when the seats, their connections or the requests change.

        `seating` takes the place of the seats that were kept for this campaign.
        """
        self.dispatcher, self.campaign = dispatcher, dispatcher.campaign
        self.seating = Seating.of(self.campaign.path, seating)
        self.requests: list[PlayerRequest] = []  # Oldest first, and one for each seat at most.
        self.watcher, self._context = watcher, copy_context()
        self._answers_from = 0.0
        self._pages: dict[str, PageState] = defaultdict(PageState)
        self._unsubscribe = dispatcher.subscribe(self._follow)
        self.campaign.has_phone = lambda unit: self.seating.player_of(unit) is not None

    def close(self) -> None:
        self._unsubscribe()
        self.campaign.has_phone = None

    def end_streams(self) -> None:
        for page in self._pages.values():
            page.replace_stream(None)

    def page(self, seat: Seat) -> PageState:
        return self._pages[seat.name]

    def is_connected(self, seat: Seat) -> bool:
        return self.page(seat).stream is not None

    def units_of(self, seat: Seat) -> list[Unit]:
        return self.seating.units_of(seat, self.campaign.battle)

    def request_of(self, seat: Seat) -> PlayerRequest | None:
        return next((request for request in self.requests if request.seat is seat), None)

    def tell(self, seat: Seat, *messages: Notice | Refusal) -> None:
        """Put these at the top of the seat's page, in place of any earlier ones."""
        self.page(seat).messages = messages
        self.page(seat).redraw()

    def tell_watcher(self) -> None:
        """In the referee's language, and not in that of the player whose request is being served."""
        self._context.copy().run(self.watcher)

    # Seats.

    def join(self, name: str, language: str) -> Seat:
        """A new seat. If the name is taken, the referee is asked to give that one back. Raises InputError."""
        earlier = self.seating.named(name)
        seat = self.seating.add(name, language)
        if earlier and (earlier.sides or earlier.tags):
            self._ask(SeatRequest(seat, "", earlier))
        self.seats_changed()
        return seat

    def remove(self, seat: Seat) -> None:
        self.seating.seats = [other for other in self.seating.seats if other is not seat]
        self._drop_lapsed_requests()
        self._pages.pop(seat.name, PageState()).replace_stream(None)
        self.seats_changed()

    def lock(self, locked: bool) -> None:
        self.seating.locked = locked
        self.seats_changed()

    def change_token(self) -> None:
        """The old link admits nobody more. Those who have joined stay."""
        self.seating.token = new_token()
        self.seats_changed()

    def seats_changed(self) -> None:
        self.seating.save()
        for page in self._pages.values():
            page.redraw()
        self.tell_watcher()

    # What players enter.

    def enter(self, seat: Seat, request_id: str, lines: Sequence[str], moment: str) -> list[Outcome]:
        """Carry out a player's lines, all or none, and once however often they are sent.

        Lines that are against the rules become a request, and have no outcome. Raises Refusal.
        """
        named = {f"{request_id}.{number}": line for number, line in enumerate(lines)}
        new = {id: line for id, line in named.items() if not kept_outcome(self.campaign.store, seat.name, id)}
        if not new:
            return []
        self.dispatcher.poll()
        battle, own = self.campaign.battle, self.units_of(seat)
        commands = [allowed(parse(line, battle), self.campaign.history, own) for line in new.values()]
        if len(commands) > 1 and not all(isinstance(command, Action) for command in commands):
            raise InputError("send_alone")
        if isinstance(commands[0], c.Odds | c.Show):
            return [self.dispatcher.submit(commands[0], seat.name)]
        if any(moment_for(self.campaign, command) != moment for command in commands):
            raise StaleError("sent_too_late")
        commands = [self._with_programs_die(command) for command in commands]
        ruled, quoted, breach = _as_rulings(battle, commands)
        if breach:
            by_id = dict(zip(new, ruled, strict=True))
            self._ask(RulingRequest(seat, request_id, by_id, breach, moment, quoted))
            return []
        return self._submit(seat, dict(zip(new, commands, strict=True)))

    def take_back(self, seat: Seat, request_id: str, number: int) -> None:
        """Strike the seat's last entry, which has this number, or ask the referee to. Raises Refusal."""
        if kept_outcome(self.campaign.store, seat.name, request_id):
            return
        self.dispatcher.poll()
        history = self.campaign.history
        line = last_line_of(history, seat.name)
        if line is None or line.number != number:
            raise StaleError("not_your_last_entry")
        strike, said = c.Correction("strike", number), write(line.command)
        if is_about(line, self.units_of(seat)) and touches_nobody_else(self.campaign, strike):
            self.dispatcher.submit(strike, seat.name, request_id)
            self.tell(seat, notice("undone", said=said))
        else:
            quoted = QuotedLine(line, history.states[history.index(number)])
            self._ask(StrikeRequest(seat, request_id, self.campaign.log, strike, quoted))

    def _with_programs_die(self, command: PlayerCommand) -> PlayerCommand:
        """“Roll for me” is for one roll, where the notation would make all that the 'Mech owes."""
        if isinstance(command, c.RollFor) and not command.dice:
            roll = roll_named(self.campaign.battle, command.roll_id)
            return replace(command, dice=(self.campaign.roll_dice(roll.dice),))
        return command

    def _submit(self, seat: Seat, commands: dict[str, PlayerCommand]) -> list[Outcome]:
        return [self.dispatcher.submit(command, seat.name, id) for id, command in commands.items()]

    # Requests.

    def request_to_answer(self) -> PlayerRequest:
        """The oldest that waits. Raises Refusal if the referee may have read another in its place."""
        self.dispatcher.poll()
        if not self.requests or monotonic() < self._answers_from:
            raise StaleError("request_gone")
        return self.requests[0]

    def allow(self, request: PlayerRequest) -> None:
        """Do what was asked. Raises Refusal if it can no longer be done, and tells the player that too.

        After a StorageError, the request still waits.
        """
        self._remove_request(request)
        try:
            if isinstance(request, RulingRequest):
                self._submit(request.seat, request.commands)
            elif isinstance(request, StrikeRequest):
                self.dispatcher.submit(request.correction, request.seat.name, request.id)
            else:
                request.wanted.secret, request.wanted.language = request.seat.secret, request.seat.language
                self.page(request.wanted).replace_stream(None)
                self.remove(request.seat)
                return
        except StorageError:
            self.requests.insert(0, request)
            self.tell_watcher()
            raise
        except Refusal as refusal:
            self.tell(request.seat, refusal)
            raise
        self.tell(request.seat, notice("request_allowed"))

    def decline(self, request: PlayerRequest) -> None:
        self._remove_request(request)
        self.tell(request.seat, InputError("request_declined"))

    def withdraw(self, request: PlayerRequest) -> None:
        """Drop a request that has had no answer."""
        if request is self.requests[0]:
            self._answers_from = monotonic() + _READING_S
        self._remove_request(request)

    def _remove_request(self, request: PlayerRequest) -> None:
        self.requests = [other for other in self.requests if other is not request]
        self.page(request.seat).redraw()
        self.tell_watcher()

    def _ask(self, request: PlayerRequest) -> None:
        """It replaces the seat's earlier request, and joins the end of the queue."""
        if earlier := self.request_of(request.seat):
            if earlier.id == request.id:
                return
            self.withdraw(earlier)
        self.requests.append(request)
        self.page(request.seat).redraw()
        self.tell_watcher()

    def _drop_lapsed_requests(self) -> None:
        for request in [request for request in self.requests if not self._still_stands(request)]:
            self.withdraw(request)
            if isinstance(request, RulingRequest):
                self.tell(request.seat, StaleError("sent_too_late"))

    def _still_stands(self, request: PlayerRequest) -> bool:
        seats, campaign = self.seating.seats, self.campaign
        if request.seat not in seats:
            return False
        if isinstance(request, SeatRequest):
            return request.wanted in seats
        if isinstance(request, StrikeRequest):
            numbers = [line.number for line in campaign.history.lines]
            return request.log == campaign.log and request.correction.number in numbers
        commands = [replace(command, ruling=False) for command in request.commands.values()]
        if request.moment != moment_for(campaign, commands[0]):
            return False
        try:  # The referee may have typed that 'Mech's line meanwhile.
            _as_rulings(campaign.battle, commands)
        except Refusal:
            return False
        return True

    def _follow(self, _change: Change) -> None:
        self._drop_lapsed_requests()
        for page in self._pages.values():
            page.redraw()


def _as_rulings(
    battle: Battle, commands: Sequence[PlayerCommand]
) -> tuple[tuple[PlayerCommand, ...], tuple[QuotedLine, ...], Refusal | None]:
    """The commands, with `ruling` set on each that is a breach; what each would do; and the first breach.

    Raises Refusal for one that no ruling would mend, or whose moment has passed.
    """
    ruled: list[PlayerCommand] = []
    quoted, first = [], None
    for command in commands:
        if not isinstance(command, Action):
            return (command,), (), None
        try:
            line, after = decide(battle, command, 0, Dice)
        except TooLate:
            raise
        except Breach as breach:
            command, first = replace(command, ruling=True), first or breach
            line, after = decide(battle, command, 0, Dice)
        ruled.append(command)
        quoted.append(QuotedLine(line, battle))
        battle = after
    return tuple(ruled), tuple(quoted), first
