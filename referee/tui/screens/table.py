"""The table screen: where a battle is played."""

from dataclasses import replace
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from referee.battle import commands as c
from referee.battle import events as ev
from referee.campaign.outcome import Outcome
from referee.campaign.places import recent_campaigns
from referee.errors import Refusal
from referee.i18n import terms
from referee.i18n.language import _
from referee.notation.parse import Request
from referee.notation.short import tag_meant
from referee.reports.listings import turn_and_phase
from referee.tui.panes.battle_view import BattleView
from referee.tui.panes.pane import Pane
from referee.tui.screens.prompt_screen import PromptScreen
from referee.views.attack import typed_attack
from referee.views.narration.next_action import next_action
from referee.views.narration.result_text import results_hint


class TableScreen(PromptScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("pageup", "scroll_log(-1)", priority=True),
        Binding("pagedown", "scroll_log(1)", priority=True),
        # macOS Terminal sends neither Shift nor Ctrl with these arrows.
        Binding("ctrl+l,shift+up,ctrl+up", "choose_unit(-1)"),
        Binding("ctrl+n,shift+down,ctrl+down", "choose_unit(1)"),
        Binding("f6", "scroll_attack"),
    ]

    def body(self) -> ComposeResult:
        self.view = BattleView()
        yield self.view

    def on_mount(self) -> None:
        """Start with a hint, unless the line that opened this screen left a message."""
        if self.campaign.writable and not self.message.text:
            path, hint = self.campaign.path, _("Type a line, or press Enter to choose from a menu.")
            others = recent_campaigns() if path else {}
            if path and len(others) > 1:
                hint = _("Campaign: {name}. To open another, type: campaigns").format(
                    name=others.get(path.absolute(), path.stem)
                )
            self.message.say(hint, "dim")

    def show(self) -> None:
        battle, history = self.campaign.battle_at_prompt, self.campaign.history
        if battle is not history.battle:
            history = replace(history, states=(*history.states[:-1], battle))
        rules = terms.term(terms.RULE_SETS, battle.rules.name)
        self.title_bar.show(turn_and_phase(battle), self.saved_note(), battle.name, rules)
        self.view.show(history, self.campaign.has_phone)
        need = next_action(battle, self.campaign.has_phone)
        if battle.over:
            need += " " + _("Enter: what next.")
        self.need.say(need, "need")
        self.prompt.placeholder = results_hint(battle, battle.first_roll) if battle.owed else ""

    def show_subject(self, text: str, request: Request | None, outcome: Outcome | None) -> None:
        battle = self.campaign.battle
        events = outcome.line.events if outcome and outcome.line else ()
        declared = next((event.attack for event in events if isinstance(event, ev.Declared)), None)
        if isinstance(request, c.Fire | c.PhysicalAttack) and battle.phase in ("initiative", "over"):
            request = None  # Too late for this turn, so the next one's numbers would mislead.
        request = request.attack if isinstance(request, c.Odds) else request
        if isinstance(request, c.Fire | c.PhysicalAttack | c.TokenAttack) and request.target in battle.units:
            self.view.look(request.target, typed_attack(battle, request, declared), declared)
        else:
            self.view.look(self._tag_in(text, request))

    def on_pane_picked(self, event: Pane.Picked) -> None:
        if event.pane is self.view.story and not self.prompt.value:
            self.begin_correction(int(event.key), "amend")

    def action_scroll_log(self, pages: int) -> None:
        self.view.story.scroll_pages(pages)

    def action_scroll_attack(self) -> None:
        self.view.attack.scroll_round()
        self.view.figure.scroll_round()

    def action_choose_unit(self, step: int) -> None:
        self.view.choose_next(step)

    def _tag_in(self, text: str, request: Request | None) -> str | None:
        """The 'Mech that a line is about, even if the line cannot be read yet."""
        battle = self.campaign.battle
        try:
            tag = getattr(request, "tag", None) or tag_meant(battle, True, text.strip().partition(" ")[0])
        except Refusal:
            return None
        return tag if tag in battle.units else None
