"""The pace of the players' pages: the recorded turn on four phones, while eight more watch."""

import json
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from http.client import HTTPException
from time import perf_counter

from measures import Result, p95
from tap_turn import TURN, Page, seated, tap_turn
from terminal import Terminal
from tree import Tree

F7, ESCAPE = "\x1b[18~", "\x1b"
SPECTATORS = 8


def phone_results(tree: Tree, enter_s: float) -> Iterator[Result]:
    """`enter_s` is the 95th percentile of Enter on the table screen, in the same run."""
    tree.create("phones", TURN["setup"])
    tree.environment["REFEREE_PHONES_HOST"] = "127.0.0.1"
    arrivals: list[float] = []
    times: list[float] = []
    with tree.terminal("-c", tree.path("phones"), ready="initiative") as terminal:
        link = _open_port(tree, terminal)
        pages = seated(link)
        players = set(pages.values())

        def timed(send: Callable[[], object]) -> None:
            terminal.settle(0.1)
            started = perf_counter()
            send()
            terminal.settle(0.2)
            times.append(arrivals[-1] - started)

        for page in (*players, *(Page(link, "") for _ in range(SPECTATORS))):
            page.on_write = timed
            threading.Thread(target=_follow, args=[page, arrivals], daemon=True).start()
        most = tap_turn(pages)
    state = json.loads(tree.run("show", "--json", "-c", tree.path("phones")))
    if (state["turn"], state["phase"]) != (1, "initiative"):
        raise RuntimeError("The pages did not reach the end of the turn with no key of the referee's.")
    for name, goal, figure in (
        ("Taps: a move with its hex and facing", 5, most["move"]),
        ("Taps: a declaration with the usual weapons", 3, most["fire"]),
        (
            "The busiest player's taps, against 0.1.0's keys",
            1 / 6,
            max(p.taps for p in players) / TURN["released_keys"],
        ),
        ("A tap to 12 pages, against Enter, 95th percentile", 3, p95(times) / enter_s),
    ):
        yield Result(name, round(goal, 3), {tree: figure})


def _open_port(tree: Tree, terminal: Terminal) -> str:
    """Ask for the phones as the referee does, and return the link."""
    terminal.press(F7)
    terminal.settle(1.5)
    terminal.press(ESCAPE)
    (file,) = (tree.folder / "data" / "referee" / "phones").iterdir()
    seating = json.loads(file.read_text(encoding="utf-8"))
    return f"http://127.0.0.1:{seating['port']}/j/{seating['token']}"


def _follow(page: Page, arrivals: list[float]) -> None:
    """Note when each view has arrived whole, until the program ends."""
    with suppress(OSError, HTTPException), page.open("/events") as stream:
        for line in stream:
            if line.startswith(b"data: {"):
                arrivals.append(perf_counter())
