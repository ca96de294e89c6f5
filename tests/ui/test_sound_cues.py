"""Which music and sounds a game asks for, and when."""

from itertools import groupby

import pytest

from lcr_game.engine import Roll
from lcr_game.party.settings import Speed
from lcr_game.ui.sound.audio import Audio
from lcr_game.ui.sound.music import FANFARE_SECONDS, TABLES, Piece
from lcr_game.ui.table.show.script import Phase
from tests.party.hosts import finish, play_next, put_off_the_final
from tests.sweeps import swept

NAMES = ["Ann", "Bo", "Cy", "Di"]
CROWD = {"ooh", "aww", "sigh", "yay", "cheer", "clapping", "applause"}
SHOWDOWN = "CCC CCC C.. CC."  # Di has one chip, and Cy is to roll two.


@pytest.fixture
def heard(monkeypatch):
    names = []
    monkeypatch.setattr(Audio, "play", lambda _, name, *_how: names.append(name))
    return names


def table_after(start, rolls, **flags):
    game = start(NAMES, size=(320, 180), **flags)
    for faces in rolls.split():
        game.host.enter_roll(Roll.parse(faces, game.state.rules))
    game.app.navigation.show_table()
    game.look_away()
    return game


def throw(game, faces):
    game.host.play = lambda: game.host.enter_roll(Roll.parse(faces, game.state.rules))
    game.roll()


def pieces_during(game, rolls):
    pieces, director = [], game.screen.director
    for faces in rolls.split():
        throw(game, faces)
        while director.is_acting and Piece.FANFARE not in pieces:
            game.step(0.1)
            pieces.append(game.screen.music[0])
    return [piece for piece, _ in groupby(pieces)]


def test_the_suspense_stays_from_the_showdown_to_the_fanfare(start):
    """A chip goes to a third guest on the way, and some rolls can't end the game."""
    game = table_after(start, SHOWDOWN)
    assert pieces_during(game, ".. . R. . C C") == [Piece.SUSPENSE, Piece.FANFARE]


def test_the_tune_comes_back_once_the_field_has_opened_up(start):
    game = table_after(start, f"{SHOWDOWN} R. . . .")
    assert pieces_during(game, ". . . .") == [Piece.SUSPENSE, Piece.TABLE]


def test_a_duel_begins_with_the_table_s_tune(start):
    assert start(NAMES[:2], size=(320, 180)).screen.music[0] == Piece.TABLE


def test_three_tunes_take_turns_by_game(start):
    game, tunes = start(NAMES, size=(320, 180)), []
    for _ in range(4):
        tunes.append(game.app.navigation.show_table().music[0])
        finish(game.host)
        put_off_the_final(game.host)
        play_next(game.host)
    assert tunes == [*TABLES, TABLES[0]]


@pytest.mark.parametrize(
    ("before", "faces", "answers"),
    [
        ("", "LC.", []),
        ("", "...", ["clapping"]),
        ("", "CCC", ["ooh", "aww"]),
        ("CCC", "R..", ["yay"]),
        (SHOWDOWN, "..", ["sigh"]),
        (SHOWDOWN, "C.", ["ooh"]),
        (SHOWDOWN, "CC", ["cheer"]),
    ],
)
def test_the_crowd_answers_what_was_rolled_and_not_before_it_lands(
    start, heard, before, faces, answers
):
    game = table_after(start, before)
    throw(game, faces)
    director = game.screen.director
    game.until(lambda: director.now >= director.script.throw.seconds - 0.1, 0.05)
    assert not CROWD & {*heard}
    game.until(lambda: not director.is_acting or director.script.phase == Phase.CROWNING)
    assert [name for name in heard if name in CROWD] == answers


def test_the_acting_is_heard(start, heard):
    game = start(NAMES, size=(320, 180), opening=True)
    game.past_the_plan()
    game.look_away()
    pieces_during(game, "LC. CCC")
    assert {"step", "catch", "gulp"} <= {*heard}
    del game.host.play
    finish(game.host)
    game.app.navigation.show_table()
    game.until(lambda: game.showing == "BetweenGames")
    assert "heap" in heard
    game.until(lambda: "land" in heard, limit=300)


@pytest.mark.speakers
@pytest.mark.parametrize("speed", swept([Speed.NORMAL, Speed.FAST, Speed.RELAXED], keep=(0, 1)))
def test_the_winner_is_named_as_the_fanfare_ends_at_any_speed(start, speed):
    game = table_after(start, SHOWDOWN, speed=speed)
    context, waited = game.app.context, 0
    context.audio.wait_until_ready()
    throw(game, "CC")
    game.until(lambda: game.screen.music[0] == Piece.FANFARE, 0.05)
    while not context.announcer.is_busy and waited < 5:
        game.step(0.05)
        waited += 0.05
    assert waited == pytest.approx(FANFARE_SECONDS, abs=0.11)
    assert "Di" in context.announcer.words
