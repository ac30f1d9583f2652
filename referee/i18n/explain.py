"""A refusal or a notice as a sentence."""

from collections.abc import Callable
from functools import partial

from referee.errors import Breach, Notice, Refusal
from referee.i18n import equipment, terms
from referee.i18n.keywords import translate_keyword, translate_line, translate_result, translate_steps
from referee.i18n.language import _
from referee.i18n.messages import MESSAGES, notation
from referee.i18n.special_rolls import roll_term

# Values that are codes themselves, by the name that they go under.
_WORDED: dict[str, Callable[[str], str]] = {
    "location": partial(terms.term, terms.LOCATIONS),
    "phase": partial(terms.term, terms.PHASES),
    "wanted_phase": partial(terms.term, terms.PHASES),
    "mode": partial(terms.term, terms.MODES),
    "kind": roll_term,
    "reason": partial(terms.term, terms.IMPOSSIBLE),
    "attack": partial(terms.term, terms.PHYSICAL_ATTACKS),
    "item": partial(terms.term, equipment.ITEMS),
    "what": partial(terms.term, notation.EXPECTED),
    "weapon": terms.shot_name,
    "crippling": partial(terms.term, terms.CRIPPLING),
    "edge": partial(terms.term, terms.EDGES),
    "club": partial(terms.term, terms.CLUBS),
    "steps": translate_steps,
    "result": translate_result,
    "results": lambda words: ", ".join(map(translate_result, words.split(", "))),
    "said": translate_line,
    "typed_lines": lambda lines: ", ".join(
        _("“{line}”").format(line=translate_line(line)) for line in lines.splitlines()
    ),
    "place": terms.abbreviation,
    "facing": terms.abbreviation,
    "features": lambda names: ", ".join(terms.term(terms.FEATURES, name) for name in names.split(", ")),
}


def message_for(problem: Notice | Refusal) -> str:
    """The sentence, and a refusal's remarks, in the speaker's language."""
    remarks = problem.remarks if isinstance(problem, Refusal) else ()
    return " ".join(map(_sentence, (problem, *remarks)))


def _sentence(problem: Notice | Refusal) -> str:
    if problem.code not in MESSAGES:  # Only a file from another version can hold one.
        return _("(A remark that this version cannot show: {code}.)").format(code=problem.code)
    template = _(MESSAGES[problem.code])
    values = {
        name: _WORDED[name](str(value)) if name in _WORDED else value
        for name, value in problem.values.items()
    }
    guess = problem.values.get("guess") if "{guess}" not in template else None
    if problem.code in notation.MESSAGES:
        values["choices"] = ", ".join(map(translate_keyword, str(values.get("choices", "")).split(", ")))
        guess = translate_keyword(str(guess or ""))
    if guess:
        return template.format(**values) + " " + _("Did you mean {guess}?").format(guess=guess)
    return template.format(**values)


def explain(refusal: Refusal, offer: bool = True) -> str:
    """With its place, its details, and the ways on from it."""
    script = place(*refusal.script) if refusal.script else ""
    text = script + place(refusal.file, refusal.line) + message_for(refusal)
    gap = " " if text.endswith((".", "?")) else " · "  # It may end in a line to type.
    if offer and refusal.offer:
        way = _("To change the record: {line}") if offers_correction(refusal) else _("To go that way: {line}")
        text += gap + way.format(line=translate_line(refusal.offer))
    elif isinstance(refusal, Breach) and not refusal.offer:
        text += gap + _("End the line with ! to allow it.")
    for detail in refusal.details:
        text += (" " if text.endswith(":") else "\n  ") + message_for(detail)
    return text


def offers_correction(refusal: Refusal) -> bool:
    """Whether the line that it offers changes the record, and does not just complete the refused one."""
    return (refusal.offer or "").startswith(("amend ", "insert ", "strike "))


def place(file: str | None, line: int | None) -> str:
    parts = [part for part in (file, line and _("line {number}").format(number=line)) if part]
    return terms.labelled(", ".join(parts), "") if parts else ""
