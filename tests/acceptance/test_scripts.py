"""Whole scripts through `referee run`. Three kinds of comment in them are checks:

#= PATH VALUE   The last answer has VALUE (JSON, or a bare word) at PATH. A step of the path is a key,
                an index, `#` for a length, or `weapons[NAME]` for the first weapon of that name.
#x LINE         LINE is refused here, and nothing is recorded.
#reopen         The program ends, and a new one goes on from the file.
"""

import json
import re
from pathlib import Path

import pytest

from tests.cli.calls import call
from tests.shared import shared

SCRIPTS = sorted(Path(__file__).parent.glob("*.txt"))


def value_at(value, path):
    for key, name in re.findall(r"([^.\[]+)(?:\[(.+?)\])?", path):
        value = len(value) if key == "#" else value[int(key) if isinstance(value, list) else key]
        value = next(item for item in value if item["name"] == name) if name else value
    return value


def meant(text):
    try:
        return json.loads(text)
    except ValueError:
        return text


def sitting(lines, path):
    """One run of the program."""

    def run(script):
        return call("run", "-", "--json", "-c", path, stdin="\n".join(script))

    stored = path.read_bytes() if path.exists() else None
    for index, line in enumerate(lines):
        if line.startswith("#x "):
            code, _out, err = run([*lines[:index], line[3:]])
            assert code == 1 and err.startswith(f"line {index + 1}: "), line
            assert (path.read_bytes() if path.exists() else None) == stored
    code, out, err = run(lines)
    assert code == 0, err
    answers = map(json.loads, out.splitlines())
    for line in lines:
        if re.match(r"(show|odds)\b", line, re.IGNORECASE):
            answer = next(answers)
        elif check := re.fullmatch(r"#= ((?:\[.*?\]|\S)+) +(.+)", line):
            assert value_at(answer, check[1]) == meant(check[2]), line
    assert next(answers, None) is None


@pytest.mark.parametrize("script", SCRIPTS, ids=lambda script: script.stem)
def test_script(script, tmp_path):
    text = script.read_text(encoding="utf-8")
    if "$SHARED" in text:
        text = text.replace("$SHARED", str(shared().absolute()))
    for part in text.split("#reopen\n"):
        sitting(part.splitlines(), tmp_path / "campaign.db")
