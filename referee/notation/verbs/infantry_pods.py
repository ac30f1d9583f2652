"""The verb that sets off an A-pod or a B-pod."""

from typing import cast, get_args

from referee.battle import commands as c
from referee.notation.reader import Option, Options, Reader
from referee.notation.verb import Verb
from referee.notation.verbs.shared import flag, optional
from referee.rules.unit import PodKind
from referee.text import N_

_KINDS = get_args(PodKind)
_OPTIONS: Options = {"battlearmor": flag("battle_armor"), "with": Option("location", Reader.location)}


def _read(reader: Reader) -> c.Detonate:
    tag, target = reader.tag(), reader.tag()
    pod = cast(PodKind, reader.one_of(_KINDS)) if reader.key in _KINDS else None
    return c.Detonate(tag, target, pod, **reader.options(_OPTIONS))


VERBS = (
    Verb(
        word="detonate",
        french="déclencher",
        example="detonate wvr inf bpod battlearmor",
        help=N_("Set off an A-pod or a B-pod against infantry"),
        commands=(c.Detonate,),
        read=_read,
        write=lambda command: [
            command.tag,
            command.target,
            command.pod,
            optional("battlearmor", command.battle_armor),
            optional("with", command.location),
        ],
        complete=lambda line: line.tags() if line.argument <= 2 else [*_KINDS, *_OPTIONS],
        words={"apod": "", "bpod": "", "battlearmor": "exoarmure"},
    ),
)
