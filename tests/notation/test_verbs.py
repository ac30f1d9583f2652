"""The verb records are whole and consistent, and a new one takes no word from old scripts."""

import hashlib
from collections import defaultdict
from typing import get_args

import pytest

from referee.battle import commands as c
from referee.errors import NotationError
from referee.frozen import frozen
from referee.i18n.keywords import translate_line
from referee.i18n.language import set_language
from referee.notation.complete import complete
from referee.notation.keywords import KEYWORDS, SPELLINGS, keyword
from referee.notation.parse import Request, parse
from referee.notation.reserved import RESERVED, is_reserved
from referee.notation.verb import Verb
from referee.notation.verbs import ALL_VERBS, VERBS
from referee.notation.write import verb_for, write
from referee.roster import orders as o
from referee.text import fold
from referee.views.help import topics
from tests.notation.samples import LONG_FORMS
from tests.play import DUEL, ask, played, refused

NEW_WORDS = [
    spelling for key, others in KEYWORDS.items() for spelling in (key, *others) if not is_reserved(spelling)
]
each_verb = pytest.mark.parametrize("verb", ALL_VERBS, ids=lambda verb: verb.word)


def test_every_command_and_order_class_has_a_verb():
    defined = {
        value
        for module in (c, o)
        for value in vars(module).values()
        if isinstance(value, type) and issubclass(value, c.BaseCommand) and value is not c.BaseCommand
    }
    assert {made for verb in ALL_VERBS for made in verb.commands} == defined == set(get_args(Request))


def test_exactly_one_verb_writes_each_command():
    for line in (*LONG_FORMS, *(verb.example for verb in ALL_VERBS)):
        request = parse(line)
        writers = [verb for verb in ALL_VERBS if type(request) in verb.commands and verb.writes(request)]
        assert writers == [verb_for(request)], line


def test_no_two_verbs_share_a_word():
    assert len(VERBS) == len(ALL_VERBS)


def test_no_spelling_is_given_to_two_keywords():
    meanings = defaultdict(set)
    for key, others in KEYWORDS.items():
        for spelling in (key, *others):
            meanings[fold(spelling)].add(key)
    assert {spelling: keys for spelling, keys in meanings.items() if len(keys) > 1} == {}


@each_verb
def test_the_example_parses_and_is_written_back(verb):
    request = parse(verb.example)
    assert verb.example.split()[0] == verb.word
    assert type(request) in verb.commands
    assert parse(write(request)) == request
    if verb.writes(request):
        assert write(request) == verb.example


@each_verb
def test_the_example_is_shown_in_french(verb):
    set_language("fr")
    french = translate_line(verb.example)
    assert french.split()[0] == (verb.french or verb.word).split()[0]
    assert parse(french) == parse(verb.example)


def listed_in_the_help(battle):
    shown = {tuple(example) for topic in topics(battle) for example in topic.examples}
    return {verb.word for verb in ALL_VERBS if (verb.example, verb.help) in shown}


def test_the_help_lists_the_verbs_of_the_rules_in_play():
    every = {verb.word for verb in ALL_VERBS}
    assert listed_in_the_help(played("battle B rules total").battle) == every
    equipment = {"brush", "link", "switch", "detonate"}
    assert listed_in_the_help(played("battle B rules standard").battle) == every - equipment
    for battle in (played("").battle, played(DUEL).battle):
        listed = listed_in_the_help(battle)
        assert {"battle", "move", "fire", "repair", "amend"} <= listed
        assert not listed & {*equipment, "load", "eject", "pickup", "swing", "kick"}


def test_a_beginners_help_has_no_later_rules():
    text = repr(topics(played("battle B").battle))
    assert not [word for word in ("quad", "FLL", "MASC", "C3", "skid", "flood", "eject") if word in text]


def test_the_reserved_words_never_change_and_stay_keywords():
    assert hashlib.sha256(" ".join(sorted(RESERVED)).encode()).hexdigest()[:16] == "beceb1d038dd7f8a"
    assert all(map(keyword, RESERVED))


@pytest.mark.parametrize("word", [*NEW_WORDS, "update"])
def test_a_word_that_is_not_reserved_serves_as_a_tag_and_a_name(word):
    campaign = played(
        f"battle {word}\nside {word}\nunit {word} ENF-4R pilot Ann {word}\nside Kurita\nunit hbk HBK-4G\n"
        f"initiative 8 5\n{word} w2\nhb s\n{word} hb 3 ac10\nfire hbk {word} range 3 with 1\n"
        f"roll {word} 2\nroll hbk 2\n"
    )
    assert [write(line.command) for line in campaign.history.lines] == [
        f"battle {word}",
        f"side {word}",
        f'unit {word} "Enforcer ENF-4R" pilot "Ann {word}"',
        "side Kurita",
        'unit hbk "Hunchback HBK-4G"',
        "initiative 8 5",
        f"move {word} walk 2",
        "move hbk stand",
        f"fire {word} hbk range 3 with ac10",
        f"fire hbk {word} range 3 with 1",
        f"roll {word} 2",
        "roll hbk 2",
    ]
    assert word in ask(campaign)["units"]
    assert parse(f"roll {word}") == c.Roll((), word)
    set_language("fr")
    assert translate_line(f"move {word} stand") == f"mouvement {word} immobile"
    assert complete(f"side {word[:-1]}", campaign.battle, spell=lambda key: "x") == [f"side {word}"]


def test_check_is_a_verb_only_where_the_tag_does_not_fit():
    battle = played(f"{DUEL}unit check ENF-4R\nunit turn HBK-4G").battle
    assert write(parse("check turn 3 ac10", battle)) == "fire check turn range 3 with ac10"
    assert parse("check turn 3 9F86D081", battle) == c.CheckTurn(3, "9f86d081")
    assert parse("check turn 3 ac10", played(f"{DUEL}unit check ENF-4R").battle) == c.CheckTurn(3, "ac10")


@frozen
class Wave(c.BaseCommand):
    tag: str


@pytest.mark.parametrize(
    ("tag", "meant"),
    [("other", Wave), ("wave", c.Fire), ("waverider", c.Fire)],
)
def test_a_verb_added_later_gives_way_to_a_tag_or_its_start(monkeypatch, tag, meant):
    verb = Verb("wave", "", "wave hbk", "Wave", (Wave,), lambda reader: Wave(reader.tag()), lambda wave: [])
    monkeypatch.setitem(VERBS, "wave", verb)
    monkeypatch.setitem(SPELLINGS, "wave", "wave")
    battle = played(f"{DUEL}unit {tag} ENF-4R\ninitiative 8 5\nmove rest stand").battle
    assert type(parse("wave enf", battle)) is meant
    assert parse("wave nobody", battle) == Wave("nobody")
    assert write(parse("side wave")) == "side wave"


@pytest.mark.parametrize(
    ("typed", "long"),
    [
        ("jet 9 3+5 pour R1F3A09C2", "roll 9 3+5 for r1f3a09c2"),
        ("roll for 8", "roll for 8"),
        ("vérifier tour 2 ABCDEF01", "check turn 2 abcdef01"),
        ("rayer 4 accepter changements", "strike 4 accept changes"),
        ("strike 4 accept changes keep all", "strike 4 keep all accept changes"),
        ("amend 7 move hbk walk 9 accept changes!", "amend 7 move hbk walk 9 ! accept changes"),
        ("amend 7 fire enf hbk with ac10 accept changes", "amend 7 fire enf hbk with ac10 accept changes"),
        ("amend 7 roll accept changes", "amend 7 roll accept changes"),
        ("amend 7 side Davion keep all accept changes", "amend 7 side Davion keep all accept changes"),
        ("amend 7 note 'Dusk' accept changes", 'amend 7 note "Dusk" accept changes'),
    ],
)
def test_roll_ids_checks_and_accepted_changes(typed, long):
    assert write(parse(typed)) == long
    assert parse(long) == parse(typed)


@pytest.mark.parametrize(
    "line",
    [
        "note we accept changes",
        "side We accept changes",
        "unit enf ENF-4R pilot I accept changes",
        "fire enf hbk mod 1 we accept changes",
        "fire accept changes",
    ],
)
def test_accept_changes_is_not_taken_out_of_text_or_tags(line):
    assert parse(f"amend 7 {line}") == c.Correction("amend", 7, parse(line))


def test_any_line_can_be_written_with_accept_changes():
    for line in (*LONG_FORMS, "unit enf", "unit enf !", "side Davion !", "fire enf hbk mod 1 dusk"):
        if isinstance(command := parse(line), c.Command):
            correction = c.Correction("insert", 7, command, accept_changes=True)
            assert parse(write(correction)) == correction


@pytest.mark.parametrize(
    "line", ["roll 9 for", "roll 9 for r12", "roll enf 9 for r1f3a09c2", "check turn 1", "check turn 1 xyz"]
)
def test_a_bad_roll_id_or_checksum_is_refused(line):
    with pytest.raises(NotationError):
        parse(line)


@pytest.mark.parametrize(
    ("before", "line"),
    [
        ("set enf prone\ninitiative 8 5\nmove rest stand", "fire enf hbk range 1 lean CT"),
        ("initiative 8 5\nmove rest stand\nhold rest", "kick enf hbk range 1 with HD"),
        ("initiative 8 5\nmove rest stand\nhold rest", "push enf hbk with CT"),
    ],
)
def test_the_rules_judge_a_location_that_is_no_limb(before, line):
    campaign = played(
        "battle Duel rules standard\nside A\nunit enf ENF-4R at 0808 S\nside B\nunit hbk HBK-4G at 0809 N\n"
        + before
    )
    assert not isinstance(refused(campaign, line), NotationError)
