"""A player's page without a browser, and the recorded turn played on four of them."""

import html
import json
import re
import secrets
import tomllib
from collections.abc import Callable
from http.client import HTTPConnection, HTTPResponse
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlsplit

TURN = tomllib.loads(Path(__file__).with_name("recorded_turn.toml").read_text(encoding="utf-8"))
PLAYERS = {"One": ["atl", "whm"], "Two": ["cat", "jen"], "Three": ["blr", "tdr"], "Four": ["mad", "hbk"]}
_KEY = re.compile(r"<(button|g) ([^>]*data-path=[^>]*)>(.*?)</\1>", re.DOTALL)
_ATTRIBUTE = re.compile(r"""([\w-]+)=(?:"([^"]*)"|'([^']*)')""")


class Key(NamedTuple):
    name: str  # As a screen reader says it.
    path: str
    body: dict[str, Any]
    pressed: bool


def text_of(markup: str) -> str:
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", markup)).split())


class Page:
    """It sends what the page's script would, and counts its taps."""

    def __init__(self, link: str, name: str | None = None, language: str = "en") -> None:
        """With a name, it joins."""
        parts = urlsplit(link)
        self.host, self.token = parts.netloc, parts.path.rpartition("/")[2]
        self.cookie, self.html, self.taps = "", "", 0
        self.on_write: Callable[[Callable[[], object]], object] = lambda send: send()
        if name is not None:
            response, text = self.request("/join", {"token": self.token, "name": name, "language": language})
            assert response.status == 204, text
            self.cookie = response.headers["set-cookie"].partition(";")[0]
            self.look()

    def open(self, path: str, body: object = None, **headers: str | None) -> HTTPResponse:
        """A POST if it has a body. A header given as None is left out."""
        usual = {"Host": self.host, "Cookie": self.cookie, "Origin": f"http://{self.host}", "X_Referee": "1"}
        sent = {name.replace("_", "-"): value for name, value in (usual | headers).items() if value}
        data = body if isinstance(body, bytes | None) else json.dumps(body).encode()
        connection = HTTPConnection(self.host, timeout=30)
        connection.request("GET" if body is None else "POST", path, data, sent | {"Connection": "close"})
        return connection.getresponse()

    def request(self, path: str, body: object = None, **headers: str | None) -> tuple[HTTPResponse, str]:
        with self.open(path, body, **headers) as response:
            text = response.read().decode(errors="replace")
        if response.headers["content-type"] == "application/json":
            self.html = json.loads(text)["html"]
        return response, text

    def look(self) -> str:
        """The words of the view that its stream would have brought by now."""
        self.html = self.request("/")[1]
        return text_of(self.html)

    @property
    def keys(self) -> list[Key]:
        keys = []
        for _tag, attributes, inside in _KEY.findall(self.html):
            found = {name: html.unescape(one or other) for name, one, other in _ATTRIBUTE.findall(attributes)}
            name, pressed = found.get("aria-label") or text_of(inside), found.get("aria-pressed") == "true"
            keys.append(Key(name, found["data-path"], json.loads(found["data-body"]), pressed))
        return keys

    def key(self, label: str) -> Key | None:
        """The key with this name, or else the first whose name starts with these words."""
        starting = [key for key in self.keys if f"{key.name} ".startswith(f"{label} ")]
        return min(starting, key=lambda key: key.name != label, default=None)

    def press(self, key: Key, request_id: str | None = None) -> int:
        """Tap a key, and return the status of the answer."""
        self.taps += 1
        statuses = []

        def send() -> None:
            body = key.body | {"id": request_id or secrets.token_hex(8)}
            statuses.append(self.request(key.path, body)[0].status)

        self.on_write(send) if key.path == "/enter" else send()
        return statuses[0]

    def tap(self, *labels: object) -> None:
        self.look()
        for label in labels:
            key = self.key(str(label))
            assert key, (label, text_of(self.html))
            assert self.press(key) == 200, text_of(self.html)

    def choose(self, label: str, on: bool = True) -> None:
        """Tap a key only if there is one, and it is not yet as wanted."""
        self.look()
        if (key := self.key(label)) and key.pressed != on:
            self.tap(label)


def seated(link: str) -> dict[str, Page]:
    """Four players' pages, by the tag of each of their 'Mechs."""
    pages = {}
    for name, tags in PLAYERS.items():
        page = Page(link, name)
        for tag in tags:
            page.request("/take", {"tag": tag, "on": True})
            pages[tag] = page
        page.tap("Play")
        page.taps = 0
    return pages


def tap_turn(pages: dict[str, Page]) -> dict[str, int]:
    """Play the recorded turn. Returns the most taps that one step of each kind took.

    A declaration's leaves out the weapons that are ticked or unticked. Each page counts all of its own.
    """
    most: dict[str, int] = {}
    for step in TURN["steps"]:
        if step["do"] == "initiative":
            for tag, total in zip(("atl", "blr"), step["totals"], strict=True):
                pages[tag].tap(total)
            continue
        page = pages[step["tag"]]
        before = page.taps
        page.choose(step["tag"])
        ticks = _STEPS[step["do"]](page, step) or 0
        most[step["do"]] = max(most.get(step["do"], 0), page.taps - before - ticks)
    return most


def _move(page: Page, step: dict[str, Any]) -> None:
    place, facing = step.get("to"), step.get("facing")
    if "steps" in step:
        place, facing = _end_of(step)
    page.choose({"walk": "Walking", "run": "Running", "jump": "Jumping"}[step["mode"]])
    page.tap(place)
    page.choose(f"Facing: {facing}")
    page.tap("Move")


def _end_of(step: dict[str, Any]) -> tuple[str, str]:
    """The hex and the facing after a move's steps."""
    from referee.rules.board import numbered, printed
    from referee.rules.routes import follow

    start = re.search(rf"unit {step['tag']} .* at (\d+) (\w+)", TURN["setup"])
    assert start
    entered, facing = follow(step["steps"], numbered(start[1]), start[2])
    return printed(entered[-1].hex), facing


def _fire(page: Page, step: dict[str, Any]) -> int:
    page.tap(step["target"])
    before = page.taps
    for key in page.keys:
        number = key.name.partition(" ")[0]
        if number.isdigit() and key.pressed != (int(number) in step["weapons"]):
            page.tap(number)
    ticks = page.taps - before
    page.tap("Declare")
    return ticks


def _kick(page: Page, step: dict[str, Any]) -> None:
    page.choose(step["target"])
    page.choose("kick")
    page.tap("Declare")


def _roll(page: Page, step: dict[str, Any]) -> None:
    page.tap(step["total"])


_STEPS: dict[str, Callable[[Page, dict[str, Any]], int | None]] = {
    "move": _move,
    "fire": _fire,
    "kick": _kick,
    "roll": _roll,
}
