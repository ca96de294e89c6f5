"""An office's heats: who plays when, and for what."""

import re

import pytest

from lcr_game import guest_lists
from lcr_game.engine import Rules
from lcr_game.party.games.amounts import parse_money
from lcr_game.party.games.stakes import StakeKind, Stakes
from lcr_game.ui.render.sprites import Role
from lcr_game.ui.screens.routes import Open, To
from lcr_game.ui.screens.set_up.list_review import ListReview
from lcr_game.words import showdown
from tests.party.hosts import finish, play_next
from tests.sweeps import swept
from tests.tables import OFFICE
from tests.ui.seen import on_screen, words_on_screen
from tests.ui.test_layout import assert_legible

PRIZES = Stakes(StakeKind.PRIZES, prizes=("A day off", "Lunch", ""))


def at_the_bracket(start, names=OFFICE, heats=0, **flags):
    game = start(heats=heats, **flags)
    game.host.guests.add_all(names, instead=True)
    game.host.start_game()
    game.app.navigation.go(To.HEATS)
    game.step()
    return game


def waits(game):
    def said():
        return re.findall(r"In about (\d+) min", " ".join(words_on_screen(game)))

    game.until(said)
    return [int(minutes) for minutes in said()]


def test_the_big_party_says_how_many_heats(start):
    game = start()
    game.host.guests.add_all([*OFFICE, "Ann", "Bo"], instead=True)
    game.press("Play", "tonight", "Big party")
    assert "5 heats of 8 or 9, then a final." in " ".join(words_on_screen(game))


@pytest.mark.parametrize(("count", "heats"), swept([(44, 4), (40, 2), (70, 5), (100, 2), (84, 3)]))
def test_every_name_is_on_the_bracket(start, count, heats):
    names = [*OFFICE, *(f"Guest{number}" for number in range(count - len(OFFICE)))]
    game = at_the_bracket(start, names, heats, stakes=PRIZES)
    words = words_on_screen(game)
    for _page in range(2 * ("forward" in game.labels)):
        game.press("forward")
        words += words_on_screen(game)
    assert {name.split()[0] for name in names} <= set(" ".join(words).split())
    assert {"A day off", "Lunch", "Third prize"} <= set(words)
    assert_legible(on_screen(game, Role.TEXT), game.app.display.stage, count, smallest=24)


def test_a_list_s_preview_cuts_no_name_short(start):
    game = at_the_bracket(start)
    game.app.navigation.go(Open(ListReview, guest_lists.read_text("\n".join(OFFICE))))
    game.step()
    assert set(" ".join(OFFICE).split()) <= set(" ".join(words_on_screen(game)).split())


def test_long_names_leave_room_for_a_short_one(start):
    names = [f"Bartholomewsonian{letter}" for letter in "abcdefghi"]
    assert "Bo" in words_on_screen(at_the_bracket(start, ["Bo", *names, *OFFICE[:10]]))


def test_a_shuffle_is_kept_and_is_offered_only_before_the_first_heat(start):
    game = at_the_bracket(start)
    signed_up = game.host.evening.bracket.entered
    game.press("Shuffle")
    assert game.focused == "Play heat 1"
    shuffled = game.host.evening.bracket.entered
    assert set(shuffled[:10]) != set(signed_up[:10])
    assert sorted(shuffled) == sorted(signed_up)
    game = start()
    game.press("Continue", "Play heat 1")
    assert list(game.state.players) == shuffled[:10]
    finish(game.host)
    game.app.navigation.go(To.HEATS)
    game.step()
    assert "Shuffle" not in game.labels


def test_each_heat_has_a_time_that_follows_how_long_changing_takes(start):
    game = at_the_bracket(start, OFFICE[:12], 3, rules=Rules(starting_chips=1))
    second, third, final = waits(game)
    assert 1 < second < third < final
    game.screen.age += 240
    game.press("Play heat 1")
    finish(game.host)
    game.app.navigation.go(To.HEATS)
    game.step()
    assert waits(game)[0] > second


@pytest.mark.parametrize(("stakes", "prize"), [(PRIZES, "A day off"), (parse_money("1"), "$48.00")])
def test_the_table_says_who_is_next_and_what_the_final_is_for(start, stakes, prize):
    game = at_the_bracket(start, OFFICE[:16], 4, stakes=stakes)

    def at_the_table():
        game.app.navigation.show_table()
        game.step()
        return " ".join(words_on_screen(game))

    play_next(game.host)
    words = at_the_table()
    assert all(said in words for said in ("Up next: heat 2", "Charlotte", "Mateo", "Elijah"))
    while not game.host.evening.bracket.final:
        finish(game.host)
        play_next(game.host)
    assert prize in at_the_table()
    while not showdown.is_due(game.state):
        game.host.play()
    assert f"For the winner: {prize}" in at_the_table()
