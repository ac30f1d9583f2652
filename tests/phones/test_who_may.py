"""Who may do what: joining, the commands that a seat may send, and requests that must be refused."""

import json
import re
import socket
import stat
from contextlib import ExitStack

import pytest

from referee.errors import InputError
from referee.phones import guards, routes, seats, server
from referee.phones.moments import turn_moment
from scripts.benchmark.tap_turn import Page
from tests.phones.scripts import MOVING, ROLLING, SET_UP

NOT_FOR_PLAYERS = [
    *("move enf run 30 !", "move rest stand", "hold rest", "roll all", "roll 8", "roll enf 8 8", "roll", "8"),
    *("move hbk stand", "h s", "fire hbk enf range 3", "hold hbk", "kick hbk enf", "odds hbk enf range 3"),
    *("fire enf hbk range 3 mod -4 luck", "fire enf hbk range 3 cluster 4 luck", "eject hbk", "rise hbk"),
    *("set enf armor CT 99", "damage hbk HD 20", "fall hbk", "withdraw hbk", "note hello", "end"),
    *("undo", "redo", "strike 7", "amend 7 initiative 12 2", "insert 7 move enf stand", "rule heat off"),
    *("initiative 12 2", "initiative Kurita 2", "initiative winner Davion", "battle Mine", "side Mine"),
    *("repair all", "earn Davion 5000 luck", "resume 1", "unit spy secret.toml", "force secret.mul"),
    *("map secret.board", "terrain heavy 0101", "load enf ac10 standard", "fixer enf chaleur 0", "# nothing"),
]


def status(page, path, body=None, **headers):
    return page.request(path, body, **headers)[0].status


def sending(club, *lines):
    return {"id": "12345678", "lines": list(lines), "moment": turn_moment(club.campaign)}


def joining(page, name="Eve", **changes):
    return {"token": page.token, "name": name, "language": "en"} | changes


def test_the_token_is_traded_for_a_cookie_that_scripts_cannot_read(serve):
    club = serve(SET_UP)
    stranger = Page(club.server.link)
    assert re.fullmatch("[A-Z2-7]{16}", stranger.token)  # 80 bits.
    assert [status(stranger, path) for path in ("/", "/events", "/sheets.pdf", "/report.html")] == [401] * 4
    assert status(stranger, "/enter", sending(club, "move enf stand")) == 401
    assert status(stranger, "/choose", {}, Cookie=f"seat{club.server.port}=guess") == 401
    assert [status(stranger, f"/{j}/{stranger.token}") for j in "jJ"] == [200, 200]
    assert (
        status(stranger, "/j/AAAAAAAAAAAAAAAA")
        == status(stranger, "/join", joining(stranger, token="é"))
        == 403
    )
    assert "Enforcer" not in stranger.request(f"/j/{stranger.token}")[1] and not club.hub.seating.seats
    response = stranger.request("/join", joining(stranger))[0]
    assert {"HttpOnly", "SameSite=lax"} <= set(response.headers["set-cookie"].split("; "))
    assert response.headers["content-security-policy"].startswith("default-src 'self';")
    assert response.headers["referrer-policy"] == "same-origin"


def test_seats_are_kept_outside_the_campaign_file_for_the_user_alone(serve, tmp_path):
    club = serve(SET_UP)
    secret = club.join("Alice", "Davion").cookie.partition("=")[2]
    (file,) = (tmp_path / "data" / "referee" / "phones").iterdir()
    assert stat.S_IMODE(file.parent.stat().st_mode) == 0o700
    for text in (secret, club.hub.seating.token):
        assert text in file.read_text() and text.encode() not in club.campaign.path.read_bytes()
    again = seats.Seating.of(club.campaign.path)
    assert (again.port, again.with_secret(secret).sides) == (club.server.port, {"Davion"})
    file.write_text("{ damaged")
    assert seats.Seating.of(club.campaign.path).seats == []


def test_a_player_enters_only_the_moves_attacks_and_dice_of_its_own_mechs(serve):
    club = serve(MOVING)
    alice, watcher, before = club.join("Alice", "Davion"), club.join(""), club.campaign.history
    assert [line for line in NOT_FOR_PLAYERS if status(alice, "/enter", sending(club, line)) != 403] == []
    assert status(alice, "/enter", sending(club, "move enf stand", "move hbk stand")) == 403
    assert status(alice, "/enter", sending(club, "move enf stand\nmove hbk stand")) == 409
    assert status(alice, "/enter", sending(club, "show", "move enf stand")) == 409
    assert status(watcher, "/enter", sending(club, "move enf stand")) == 403
    answer = json.loads(alice.request("/enter", sending(club, "odds enf hbk range 3"))[1])["answer"]
    assert "AC/10" in " ".join(answer) and club.campaign.history is before
    assert status(alice, "/enter", sending(club, "mouvement enf marche 2")) == 200
    assert club.last == ("Alice", "move enf walk 2")


def test_a_player_places_only_its_own_unplaced_mech_and_only_before_it_moves(serve):
    club = serve(SET_UP)
    alice = club.join("Alice", "Davion")

    def answer(*lines):
        return status(alice, "/enter", sending(club, *lines))

    assert answer("set enf at 0101 S") == 403  # There is no map.
    club.referee("map blank", "set cic at 0505 N", "initiative 8 5", "move shd walk 2")
    others = ["hbk at 0101 S", "shd at 0101 S", "enf at 0101", "enf in heavy", "enf at 0101 S in heavy"]
    assert {answer(f"set {words}") for words in (*others, "enf at 0505 S !")} == {403}
    assert answer("set enf at 0505 S") == answer("move enf stand", "set enf at 0101 S") == 409
    assert answer("set enf at 0101 S") == 200
    assert status(alice, "/enter", sending(club, "set enf at 0202 S") | {"id": "87654321"}) == 403
    club.referee("move rest stand", "hold rest", "hold rest", "initiative 8 5")
    assert status(alice, "/enter", sending(club, "set shd at 0202 S") | {"id": "87654321"}) == 403


def test_a_player_gives_one_die_and_only_for_its_own_roll(serve):
    club = serve(ROLLING)
    alice, (own, *_others, theirs) = club.join("Alice", "Davion"), club.battle.owed
    for line in (f"roll 8 for {theirs.id}", f"roll 8 8 for {own.id}", f"roll for {theirs.id}"):
        assert status(alice, "/enter", sending(club, line)) == 403
    assert status(alice, "/enter", sending(club, f"roll 13 for {own.id}")) == 409
    assert status(alice, "/take-back", {"id": "12345678", "number": 9}) == 409
    assert len(club.battle.owed) == 4


def test_nobody_takes_what_another_plays_and_a_locked_table_stays_as_it_is(serve):
    club = serve(SET_UP)
    alice, bob = club.join("Alice", "Davion"), club.join("Bob")
    assert status(bob, "/take", {"side": "Davion", "on": True}) == 409
    assert status(bob, "/take", {"tag": "enf", "on": True}) == 409
    bob.request("/take", {"tag": "enf", "on": False})
    alice.request("/take", {"tag": "shd", "on": False})
    assert status(bob, "/take", {"tag": "shd", "on": True}) == 200
    plays = [[unit.tag for unit in club.hub.units_of(seat)] for seat in club.hub.seating.seats]
    assert plays == [["enf"], ["shd"]]
    club.do(club.hub.lock, True)
    assert status(bob, "/take", {"side": "Kurita", "on": True}) == 403
    response, text = Page(club.server.link).request("/join", joining(bob))
    assert (response.status, text) == (409, "The referee has locked the table.")


def test_a_new_link_keeps_the_seats_and_a_removed_seat_is_out(serve):
    club = serve(SET_UP)
    alice, bob = club.join("Alice", "Davion"), club.join("Bob", "Kurita")
    club.do(club.hub.change_token)
    assert status(Page(club.server.link), "/join", joining(alice)) == 403
    assert status(alice, "/") == 200
    with bob.open("/events") as stream:
        stream.readline()
        club.do(club.hub.remove, club.hub.seating.named("Bob"))
        assert b"Kurita" in stream.read()  # It ends.
    assert status(bob, "/") == status(bob, "/choose", {}) == 401


def test_a_new_seat_with_an_old_name_must_ask_to_take_back_that_names_entry(serve):
    club = serve(MOVING)
    assert status(club.join("Alice", "Davion"), "/enter", sending(club, "move enf stand")) == 200
    club.do(club.hub.remove, club.hub.seating.named("Alice"))
    before = club.campaign.history
    club.join("Alice", "Kurita").tap("That was wrong", "Take it back")
    assert club.campaign.history is before and len(club.hub.requests) == 1


def test_a_seat_outlasts_a_change_of_port(serve):
    alice = serve(MOVING).join("Alice", "Davion")
    assert status(alice, "/", Cookie=f"seat2=other; seat1={alice.cookie.partition('=')[2]}") == 200


def test_a_seat_is_given_back_only_by_the_referee(serve):
    club = serve(MOVING)
    old, new = club.join("Alice", "Davion"), club.join(" ALICE ")
    assert status(new, "/enter", sending(club, "move enf stand")) == 403
    club.do(club.hub.allow, club.hub.requests[0])
    assert status(old, "/") == 401
    assert status(new, "/enter", sending(club, "move enf stand")) == 200
    assert club.last[0] == "Alice" and len(club.hub.seating.seats) == 1


def test_names_are_limited_and_stay_text(serve, monkeypatch):
    monkeypatch.setattr(seats, "MAX_SEATS", 2)
    club = serve(
        'battle "<i>Duel"\nside "<u>\'Davion"\nunit enf ENF-4R pilot "<s>Ace"\nnote <script>x</script>'
    )
    stranger = Page(club.server.link)
    assert [status(stranger, "/join", joining(stranger, name)) for name in ("Referee", "x" * 21, "\x00")] == [
        409
    ] * 3
    page = club.join("<b>Eve\x1b[31m", "<u>'Davion")
    for tab in ("", "sheets", "log", "seat"):
        page.request("/choose", {"choices": {"tab": tab}})
        assert not re.search("<(i|u|s|b)>[^<]*(Duel|Davion|Ace|Eve)|<script|\x1b", page.html) and page.keys
    club.join("")
    assert "All 2 seats are taken" in stranger.request("/join", joining(stranger))[1]


def test_other_hosts_and_other_sites_are_refused(serve):
    club = serve(MOVING)
    alice, line, port = club.join("Alice", "Davion"), sending(club, "move enf stand"), club.server.port
    assert status(alice, "/", Host=f"other.test:{port}") == status(alice, "/", Host="127.0.0.1:1") == 400
    for headers in (
        {"Origin": None},
        {"Origin": "http://other.test"},
        {"Origin": "null"},
        {"X_Referee": None},
    ):
        response = alice.request("/enter", line, **headers)[0]
        assert response.status == 403 and "access-control-allow-origin" not in response.headers
    assert [status(alice, path) for path in ("/enter", "/static/../routes.py", "/nothing")] == [405, 404, 404]
    assert club.last[0] == "referee"


@pytest.mark.parametrize("path", ["/enter", "/choose"])
def test_bad_bodies_get_a_clear_refusal(serve, path):
    club = serve(MOVING)
    alice = club.join("Alice", "Davion")
    for body in (b"", b"\xff\xfe", b"[" * 2000, b"null", {"id": 1, "choices": {"a": "b" * 200}}):
        response, text = alice.request(path, body)
        assert response.status == 400 and text.startswith("The request cannot be read")
    assert status(alice, path, b" " * (guards.MAX_BODY_BYTES + 1)) == 413


def test_no_choice_breaks_a_page(serve):
    club = serve(MOVING.replace("4R", "4R at 0805 S"))
    alice, form = club.join("Alice", "Davion"), f"{turn_moment(club.campaign)}.enf.move"
    names = [f"{form}.{key}" for key in ("hex", "hexes", "middle", "mode", "steps")]
    names += ["log", "sheet", f"{club.campaign.log}.step"]
    for value in ("9" * 100, "9" * 40 + ",1", "-1", "²", "0", "0805 S !", "FFF !"):
        for tab in ("", "log", "sheets"):
            assert status(alice, "/choose", {"choices": dict.fromkeys(names, value) | {"tab": tab}}) == 200


def test_a_body_that_is_too_long_or_too_slow_is_not_waited_for(serve, monkeypatch):
    monkeypatch.setattr(routes, "_BODY_TIMEOUT_S", 0.05)
    alice = serve(MOVING).join("Alice", "Davion")
    host, _colon, port = alice.host.partition(":")
    head = f"POST /enter HTTP/1.1\r\nHost: {alice.host}\r\nOrigin: http://{alice.host}\r\nX-Referee: 1\r\n"
    for last, expected in (
        ("Content-Length: 9000000000", 413),
        ("Transfer-Encoding: chunked", 411),
        ("Content-Length: 9", 408),
    ):
        with socket.create_connection((host, int(port)), timeout=20) as connection:
            connection.sendall(f"{head}Cookie: {alice.cookie}\r\n{last}\r\n\r\n".encode())
            assert connection.recv(12) == b"HTTP/1.1 %d" % expected


def test_connections_that_say_nothing_keep_no_player_out(serve, monkeypatch):
    monkeypatch.setattr(server, "_MAX_CONNECTIONS", 16)
    monkeypatch.setattr(server, "_BACKLOG", 8)
    club = serve(MOVING)
    alice = club.join("Alice", "Davion")
    with ExitStack() as stack:
        for _each in range(20):
            stack.enter_context(socket.create_connection(("127.0.0.1", club.server.port))).send(b"GET /")
            assert status(alice, "/") == 200


def test_a_name_for_the_link_must_be_a_host_name(serve):
    with pytest.raises(InputError, match="not_a_host_name"):
        server.Server(serve("").hub, "127.0.0.1", 0, "http://table")


def test_wrong_links_and_floods_are_limited(serve, monkeypatch):
    monkeypatch.setattr(guards, "monotonic", lambda: 1000.0)
    club = serve(MOVING)
    alice, bob, stranger = club.join("Alice", "Davion"), club.join("Bob"), Page(club.server.link)
    assert [status(stranger, "/j/WRONG") for _try in range(11)] == [403] * 10 + [429]
    assert status(stranger, "/join", joining(stranger)) == 429
    assert [status(bob, "/") for _try in range(121)][-1] == 429
    assert [status(alice, "/report.html") for _try in range(7)] == [200] * 6 + [429]
    assert status(alice, "/") == 200
    monkeypatch.setattr(guards, "monotonic", lambda: 1061.0)
    assert status(bob, "/") == status(stranger, f"/j/{stranger.token}") == 200
