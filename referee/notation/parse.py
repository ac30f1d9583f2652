"""From a line to what it asks for."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import cast

from referee.battle import commands as c
from referee.battle.state import Battle
from referee.errors import NotationError, UnknownVerb
from referee.frozen import frozen
from referee.notation import short
from referee.notation.keywords import SPELLINGS, key_of, suggested_verbs, verb_of
from referee.notation.lexer import MAX_LINE_LENGTH, Word, split, without_ruling_mark
from referee.notation.reader import MAX_NAME_LENGTH, Reader
from referee.notation.reserved import is_reserved
from referee.notation.short_order import as_handful, side_initiative
from referee.notation.short_results import expand_results, spell_out_keys
from referee.notation.verb import Verb
from referee.notation.vocabulary import under_rules
from referee.roster import orders as o
from referee.text import nearest

# fmt: off
Request = (
    c.Command | c.RollAll | c.Correction | c.Odds | c.Show | c.CheckTurn | c.CheckRoster | c.Undo
    | c.FieldSide | c.ShowValue | o.Order | o.Settle | o.Resume
)
# fmt: on


def parse(
    line: str,
    battle: Battle | None = None,
    at_prompt: bool = False,
    before: Callable[[int], Battle] | None = None,
    numbers: int = 0,
) -> Request | None:
    """What a line asks for; None for a blank line or a comment. Raises NotationError.

    Short forms are read in `battle`; those inside a correction, in the battle that `before` gives for the
    entry's number. With `at_prompt`, the start of a tag will do anywhere, AZERTY's top row gives digits,
    and dice with no verb may be a handful of locations. `numbers` is as for `split`.
    """
    battle = battle or Battle()
    if at_prompt and len(line) <= MAX_LINE_LENGTH:
        line = short.from_azerty(line, battle)
    words = split(line, numbers)
    if not words:
        return None
    request = _Parser(battle, at_prompt, before).parse(words)
    if at_prompt and isinstance(request, c.Roll) and key_of(words[0]) != "roll":
        return as_handful(request, battle)
    return request


@frozen
class _Parser:
    battle: Battle
    at_prompt: bool
    before: Callable[[int], Battle] | None

    def parse(self, words: list[Word]) -> Request:
        unmarked = without_ruling_mark(words)
        if not unmarked:
            raise self._unknown_verb("!")
        first = unmarked[0]
        verb = verb_of(first)
        if verb is None:
            return self._short_form(words)
        if is_reserved(first.text) or not short.starts_a_tag(self.battle, first.text):
            return self._long_form(verb, words)

        # The word is both a tag and a verb that is not reserved. The tag wins wherever it fits.
        with suppress(NotationError):
            request = self._short_form(words)
            if not isinstance(request, c.Fire | c.PhysicalAttack) or request.target in self.battle.units:
                return request
        with suppress(NotationError):
            return self._long_form(verb, words)
        return self._short_form(words)

    def _long_form(self, verb: Verb, words: list[Word]) -> Request:
        unmarked = words if _keeps_mark(verb, words) else without_ruling_mark(words)
        ruling = unmarked != words
        if self.at_prompt:
            return self._read(short.expand_at_prompt(verb, unmarked, self.battle), ruling)
        return self._read(unmarked, ruling)

    def _short_form(self, words: list[Word]) -> Request:
        unmarked = without_ruling_mark(words)
        expanded = (
            side_initiative(unmarked, self.battle)
            or expand_results(unmarked, self.battle, self.at_prompt)
            or short.expand(unmarked, self.battle)
        )
        if self.at_prompt and key_of(expanded[0]) == "roll":  # Keys may also follow a weapon.
            expanded = [*expanded[:3], *spell_out_keys(expanded[3:])]
        return self._read(expanded, ruling=unmarked != words)

    def _read(self, words: list[Word], ruling: bool) -> Request:
        verb = verb_of(words[0])
        if verb is None:
            raise self._unknown_verb(words[0].text[:MAX_NAME_LENGTH])
        resolve_tag = partial(short.tag_meant, self.battle, self.at_prompt)
        is_tag = partial(short.is_tag, self.battle)
        reader = Reader(words[1:], SPELLINGS, resolve_tag, self._parse_inner, is_tag)
        try:
            request = cast(Request, verb.read(reader))
        except NotationError as error:
            raise under_rules(error, verb.word, self.battle.rules) if self.battle.name else error from None
        reader.end()
        return replace(request, ruling=True) if ruling else request

    def _parse_inner(self, words: list[Word], entry: int | None) -> Request:
        if self.before and entry:
            return replace(self, battle=self.before(entry)).parse(words)
        return self.parse(words)

    def _unknown_verb(self, word: str) -> UnknownVerb:
        guess = nearest(word, [*suggested_verbs(), *self.battle.units])
        return UnknownVerb("unknown_verb", word=word, guess=guess)


def _keeps_mark(verb: Verb, words: list[Word]) -> bool:
    """Whether a closing `!` is left for the verb to read, instead of marking a ruling."""
    if verb.ends_in == "name":
        return words[-1].text != "!"
    return verb.ends_in != "options"
