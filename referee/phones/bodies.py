"""What a page may send, as JSON."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field

_Word = Annotated[str, Field(max_length=120)]
_Id = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{8,40}$")]  # Made by the page, and the same on a retry.
Language = Literal["en", "fr"]


class Join(BaseModel):
    token: _Word
    name: _Word  # "" for a spectator.
    language: Language


class Enter(BaseModel):
    id: _Id
    lines: Annotated[list[str], Field(min_length=1, max_length=24)]
    moment: _Word


class TakeBack(BaseModel):
    id: _Id
    number: int


class Choose(BaseModel):
    choices: Annotated[dict[_Word, _Word], Field(max_length=40)] = {}
    language: Language | None = None


class Take(BaseModel):
    """A side or a 'Mech to play or, without `on`, to leave."""

    side: _Word | None = None
    tag: _Word | None = None
    on: bool


class Nothing(BaseModel):
    pass
