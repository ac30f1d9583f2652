"""A sentence of the log, and how it should stand out."""

from typing import Literal, NamedTuple

Tone = Literal["plain", "turn", "mark", "loss", "notice", "note"]


class Sentence(NamedTuple):
    text: str
    tone: Tone = "plain"
