"""Calling the `referee` command inside the test's own process."""

import gc
import io
import sys
from typing import NamedTuple

import pytest

from referee.cli import main


class Done(NamedTuple):
    code: int
    out: str
    err: str


def call(*arguments, stdin=""):
    data = stdin if isinstance(stdin, bytes) else stdin.encode()
    streams = [io.TextIOWrapper(io.BytesIO(start), encoding="utf-8") for start in (data, b"", b"")]
    threshold = gc.get_threshold()
    with pytest.MonkeyPatch.context() as patch, pytest.raises(SystemExit) as ended:
        patch.setattr(sys, "argv", ["referee", *map(str, arguments)])
        for name, stream in zip(("stdin", "stdout", "stderr"), streams, strict=True):
            patch.setattr(sys, name, stream)
        main()
    gc.set_threshold(*threshold)
    for stream in streams[1:]:
        stream.seek(0)
    return Done(ended.value.code, streams[1].read(), streams[2].read())
