"""Which of its lines the announcer picks, over an evening."""

import random

import pytest

from lcr_game.base import language
from lcr_game.words import lines
from lcr_game.words.announcer.choosing import Chooser, Remark
from lcr_game.words.announcer.memory import mark_of
from lcr_game.words.announcer.relatives import relative

FIELDS = {"name": "ann", "other": "bo", "count": 2}


@pytest.fixture
def chooser():
    return Chooser(random.Random(1))


def say(chooser, facts, turn=0):
    remark = next(chooser.candidates(dict.fromkeys(facts.split(), FIELDS), turn), None)
    if remark:
        chooser.note(remark, turn)
    return remark


@pytest.mark.parametrize("code", language.NAMES)
def test_no_winner_hears_a_line_that_was_said_tonight(chooser, code):
    said = []
    with language.speaking(code):
        for _ in range(10):
            chooser.new_game()
            said.append(say(chooser, "win outright came_back").line)
    assert len(set(said)) == 10


@pytest.mark.parametrize("code", language.NAMES)
def test_a_once_only_joke_is_never_repeated_though_plain_lines_come_back(code):
    with language.speaking(code):
        for group in (group for group in lines.groups(code) if group.once):
            chooser, facts = Chooser(random.Random(1)), dict.fromkeys(group.when, FIELDS)
            for line in group.say:
                chooser.note(Remark(line, FIELDS, group), 0)
            for _ in range(10):
                chooser.new_game()
                offered = {remark.line for remark in chooser.candidates(facts, 0)}
                assert not offered & group.once
            plain = {line for line in set(group.say) - group.once if "{" not in line}
            assert plain <= offered


def test_the_first_win_of_an_evening_is_not_always_a_comeback():
    firsts = {say(Chooser(random.Random(n)), "win outright came_back").line for n in range(30)}
    assert len(firsts) >= 10


def test_plain_calls_are_all_used_before_any_repeats_and_in_a_new_order(chooser):
    size = len(say(Chooser(random.Random()), "turn").group.say)
    rounds = [tuple(say(chooser, "turn").line for _ in range(size)) for _ in range(3)]
    assert [len(set(calls)) for calls in rounds] == [size] * 3
    assert len(set(rounds)) == 3


def test_a_group_keeps_lines_back_for_the_third_game(chooser):
    games = []
    for _ in range(3):
        chooser.new_game()
        remarks = [say(chooser, "roll comeback", turn) for turn in range(0, 1000, 50)]
        games.append([remark.line for remark in remarks if remark])
    assert all(len(said) >= 2 for said in games)
    assert len({line for said in games for line in said}) == sum(map(len, games))


def test_small_talk_waits_for_a_lull_and_news_does_not(chooser):
    assert say(chooser, "roll both_ways", 10)
    assert not say(chooser, "roll two_gifts", 11)
    assert say(chooser, "roll comeback", 11)
    assert say(chooser, "roll two_gifts", 16)


def test_a_running_joke_is_left_alone_for_a_while(chooser):
    assert say(chooser, "roll potted", 5).group.sets == "diet"
    assert "diet" not in say(chooser, "roll two_potted", 10).group.when
    assert "diet" in say(chooser, "roll two_potted", 30).group.when


@pytest.mark.parametrize("code", language.NAMES)
def test_the_farewell_pays_off_the_running_joke_only_if_it_was_told(chooser, code):
    with language.speaking(code):
        set_up = {group.sets for group in lines.groups(code)}
        assert not say(Chooser(random.Random()), "farewell").group.when & set_up
        for turn in range(0, 100, 10):
            say(chooser, "roll potted two_potted emptied second_game third_game", turn)
        assert say(chooser, "farewell").group.when & set_up


@pytest.mark.parametrize(
    ("code", "name", "expected"),
    [
        ("en", "Grandma Jo", "grandma"),
        ("en", "Great-Grandpa", "grandpa"),
        ("en", "Grant", ""),
        ("en", "Mom", "parent"),
        ("en", "Abuelita", "grandma"),
        ("es", "Abuelo Toño", "grandpa"),
        ("es", "Papi", "parent"),
        ("es", "Pepe", ""),
        ("es", "Mamá Coco", ""),
        ("fr", "Papi", "grandpa"),
        ("fr", "Pe\u0301pe\u0301", "grandpa"),
        ("fr", "Grand-mère", "grandma"),
        ("fr", "Mamie Odile", "grandma"),
        ("de", "Oma", "grandma"),
        ("en", "🎲", ""),
    ],
)
def test_a_family_title_says_who_someone_is(code, name, expected):
    with language.speaking(code):
        assert relative(name) == expected


def evenings_of(facts, count):
    """What one party hears of each of these moments, evening by evening."""
    since, evenings = {}, []
    for seed in range(count):
        chooser = Chooser(random.Random(seed))
        chooser.evenings_since = since
        evenings.append([say(chooser, each, 50 * turn) for turn, each in enumerate(facts)])
        since = {mark: age + 1 for mark, age in since.items()}
        since |= {mark_of(remark.line): 1 for remark in evenings[-1] if remark}
    return evenings


@pytest.mark.parametrize("code", language.NAMES)
def test_four_running_jokes_and_four_farewells_take_turns(code):
    with language.speaking(code):
        plain = [farewell.line for (farewell,) in evenings_of(["farewell"], 8)]
        evenings = evenings_of([*["roll potted gift kept_all"] * 3, "farewell"], 8)
    jokes = lines.running_jokes(code)
    opened = [[r.group for r in evening if r and r.group in jokes] for evening in evenings]
    assert opened == [[joke] for joke in jokes] * 2
    assert len(jokes) == len(set(plain)) == 4
    assert plain[:4] == plain[4:]


def test_last_evenings_joke_is_not_told_even_if_there_is_nothing_else_to_say():
    with language.speaking("es"):  # It has one line for this.
        told = [bool(remark) for (remark,) in evenings_of(["drumroll"], 3)]
    assert told == [True, False, True]
