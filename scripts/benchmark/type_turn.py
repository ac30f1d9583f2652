"""Type the recorded turn at the prompt, in the shortest lines that this version takes: type_turn.py WAY.

It prints the lines and the battle that they reach, as JSON. It runs on the first release too.
"""

import json
import sys
import tomllib
from collections.abc import Iterator
from itertools import groupby, product
from pathlib import Path
from typing import Any

from referee.battle.dice import Dice
from referee.campaign.campaign import Campaign
from referee.reports.answers import answer_of

try:
    from referee.campaign.dispatcher import Dispatcher
    from referee.errors import Refusal
    from referee.tui.moment import Moment
except ImportError:  # The first release's prompt goes straight to the campaign.
    from referee.trouble import Refusal

    Dispatcher = None

TURN = tomllib.loads(Path(__file__).with_name("recorded_turn.toml").read_text(encoding="utf-8"))
# `dice`: every die is given. `rest`: the program rolls the rest. `results`: the players also say only `hit`.
WAYS = ("dice", "rest", "results")
AFTER_A_HIT = ("cluster", "aim", "location", "critical", "half", "slot")

Step = dict[str, Any]


def count_keys(lines: list[str]) -> int:
    """Each character, and an Enter for each line. No line needs Shift."""
    return sum(len(line) + 1 for line in lines)


def type_turn(way: str) -> tuple[list[str], dict[str, Any]]:
    """The lines that enter the turn in one of the WAYS, and what `show` then answers."""
    campaign, steps = Campaign(None, create=True), TURN["steps"]
    campaign.run(TURN["setup"])
    if way != "dice":
        campaign.run("rule program_rolls on")
        totals = iter([step["total"] for step in steps if step.get("kind") in AFTER_A_HIT])
        campaign.roll_dice = lambda count: Dice(next(totals), by="program")
    lines = []
    for (action, _tag, kind), group in groupby(steps, lambda s: (s["do"], s.get("tag"), s.get("kind"))):
        if action != "roll":
            typed = [_shortest(campaign, step) for step in group]
        elif way != "dice" and kind in AFTER_A_HIT:
            typed = []
        elif way == "results":
            typed = _result_lines(list(group))
        else:
            typed = [str(step["total"]) for step in group]  # A space between dice would cost as much.
        for line in typed:
            _enter_at_prompt(campaign, line)
        lines += typed
    return lines, dict(answer_of(campaign.enter("show").answer, campaign.battle))


def _enter_at_prompt(campaign: Campaign, line: str) -> None:
    if Dispatcher is None:
        campaign.enter(line, at_prompt=True)
    else:
        request = campaign.read(line, at_prompt=True)
        Dispatcher(campaign).submit(Moment.of(campaign).address(request, campaign))


def _result_lines(rolls: list[Step]) -> list[str]:
    """One 'Mech's rolls of one kind: a run of keys such as `hhm`, or the dice if they have no result."""
    if "result" in rolls[0]:
        return ["".join(roll["result"][0] for roll in rolls)]
    return [str(roll["total"]) for roll in rolls]


def _shortest(campaign: Campaign, step: Step) -> str:
    """The shortest spelling that this version takes to mean the same as the long form."""
    long_form, *others = _spellings(campaign, step)
    meant = _effect(campaign, long_form)
    assert meant, long_form
    return next(line for line in sorted([long_form, *others], key=len) if _effect(campaign, line) == meant)


def _effect(campaign: Campaign, line: str) -> list[object] | None:
    try:
        events = campaign.preview(campaign.read(line, at_prompt=True)).line.events
    except Refusal:
        return None
    return [event for event in events if event.kind != "noticed"]


def _spellings(campaign: Campaign, step: Step) -> Iterator[str]:
    """The long form, and then the short forms of every version."""
    if step["do"] == "initiative":
        totals = " ".join(map(str, step["totals"]))
        yield from (f"initiative {totals}", totals)
        return
    tag, target = step["tag"], step.get("target", "")
    if step["do"] == "move" and "steps" in step:
        yield f"move {tag} {step['mode']} steps {step['steps']}"
        endings = [step["mode"][0] + step["steps"].lower()]
    elif step["do"] == "move":
        yield f"move {tag} {step['mode']} to {step['to']} {step['facing']}"
        endings = [f"{step['mode'][0]} {step['to']}{facing}" for facing in ("", step["facing"].lower())]
    elif step["do"] == "fire":
        yield f"fire {tag} {target} with {' '.join(map(str, step['weapons']))}"
        names = [mount.weapon.name for mount in campaign.battle.units[tag].design.weapons]
        endings = list(_weapon_spellings(step["weapons"], names))
    else:
        yield f"{step['do']} {tag} {target}"
        endings = ["", step["do"][0]]
    for words in product(_starts(tag), _starts(target) or [""], endings):
        yield " ".join(filter(None, words))


def _starts(tag: str) -> list[str]:
    return [tag[: length + 1] for length in range(len(tag))]


def _weapon_spellings(numbers: list[int], names: list[str]) -> Iterator[str]:
    yield ""
    yield f"with {' '.join(map(str, numbers))}"
    # The first weapon by its initials, which saves the `with`, and the others by number.
    words = names[numbers[0] - 1].replace("/", " ").split()
    initials = "".join(word if word.isupper() or word.isdigit() else word[0] for word in words)
    yield " ".join([initials.lower(), *map(str, numbers[1:])])
    yield from (_ranges(numbers), f"{_ranges(numbers)},")
    others = [number for number in range(1, len(names) + 1) if number not in numbers]
    for count in range(len(others)):  # The last ones may have no shot, and need no leaving out.
        yield f"-{_ranges(others[: count + 1])}"


def _ranges(numbers: list[int]) -> str:
    """`1,3-5`."""
    runs = ([n for _at, n in run] for _gap, run in groupby(enumerate(numbers), lambda at: at[1] - at[0]))
    return ",".join(f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)


if __name__ == "__main__":
    typed_lines, shown = type_turn(sys.argv[1])
    print(json.dumps({"lines": typed_lines, "keys": count_keys(typed_lines), "battle": shown}))
