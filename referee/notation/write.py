"""From a command to its line, in the long form."""

from referee.battle.commands import BaseCommand
from referee.errors import NotationError
from referee.notation.copies import pack
from referee.notation.lexer import as_typed, in_quotes, quote_text, split, without_ruling_mark
from referee.notation.parse import parse
from referee.notation.verb import Copy, InnerLine, Text, Verb
from referee.notation.verbs import ALL_VERBS


def verb_for(request: BaseCommand) -> Verb:
    """The verb that this request is written with."""
    return next(verb for verb in ALL_VERBS if type(request) in verb.commands and verb.writes(request))


def write(request: BaseCommand, copies: bool = False) -> str:
    """The line that parses to this request. With `copies`, it includes the request's 'Mech or map."""
    return _write(request, copies, inner=False)


def _write(request: BaseCommand, copies: bool, inner: bool) -> str:
    verb = verb_for(request)
    words = [verb.word]
    for part in verb.write(request):
        if isinstance(part, Text):
            # Inside a correction, the end of unquoted text could be taken for the answers.
            words.append(in_quotes(part.text) if inner else quote_text(part.text))
        elif isinstance(part, Copy):
            if copies and part.value:
                words += ["copy", pack(part.value)]
        elif isinstance(part, InnerLine):
            words.append(_write_inner(part))
        elif part is not None:
            words.append(str(part))
    if request.ruling and verb.ends_in != "text":  # There, it would read back as part of the text.
        words.append("!")
    return " ".join(word for word in words if word)


def _write_inner(inner: InnerLine) -> str:
    """The line, with its last word in quotes if it would otherwise run on into the words that follow."""
    line = _write(inner.command, copies=False, inner=True)
    if not inner.followed_by:
        return line
    try:
        parse(f"{line} {inner.followed_by}")
    except NotationError:
        return line
    *others, last = without_ruling_mark(split(line))
    line = f"{as_typed(others)} {in_quotes(last.text)}"
    return f"{line} !" if inner.command.ruling else line
