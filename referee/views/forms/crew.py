"""The fields for the pilot of a new 'Mech, or of one whose pilot has died."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count

from referee.i18n.language import _
from referee.notation.lexer import quote
from referee.roster.state import Member, Roster
from referee.rules.mech import Pilot
from referee.text import fold
from referee.views.forms.fields import Field, Values, named, skill_fields


def crew_fields(roster: Roster, piloting: bool = True) -> list[Field]:
    """A name and skills. Those of a pilot whom the campaign knows start as that pilot's own."""

    def is_known(values: Values) -> bool:
        return fold(values["pilot"]) in roster.careers

    def for_known_pilot(skill: Field) -> Field:
        def note(values: Values) -> str:
            career = roster.careers.get(fold(values["pilot"]))
            return _("so far {skill}").format(skill=getattr(career.pilot, skill.key)) if career else ""

        choices = [(None, _("same")), *skill.choices]
        return replace(skill, key=f"new {skill.key}", choices=choices, value=None, shown=is_known, note=note)

    skills = skill_fields()[: 2 if piloting else 1]
    return [
        Field("pilot", _("Pilot"), hint=_("optional")),
        *(replace(skill, hint=_("lower is better"), shown=lambda v: not is_known(v)) for skill in skills),
        *map(for_known_pilot, skills),
    ]


def crew(values: Values) -> dict[str, object]:
    """The answers to `crew_fields`, as options for `line`. A new pilot's usual skills go unsaid."""
    options: dict[str, object] = {"pilot": values["pilot"] and quote(values["pilot"])}
    for key in ("gunnery", "piloting"):
        usual = values.get(key) in (None, getattr(Pilot, key))
        options[key] = values.get(f"new {key}") if usual else values[key]
    return options


def free_pilot_names(roster: Roster) -> Iterator[str]:
    """Names that no pilot of the campaign has."""
    names = (_("Pilot {number}").format(number=number) for number in count(2))
    return (name for name in names if fold(name) not in roster.careers)


def new_pilot_field(member: Member, name: str) -> Field:
    return Field(f"pilot {member.tag}", _("New pilot of {tag}").format(tag=member.tag), value=name)


def new_pilot(member: Member, values: Values) -> str | None:
    """The answer to `new_pilot_field`, quoted; None if the pilot lives. Raises IncompleteLine."""
    return named(values[f"pilot {member.tag}"]) if member.mech.pilot_dead else None
