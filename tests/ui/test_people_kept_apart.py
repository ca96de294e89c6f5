"""Namesakes and parties are told apart with nothing to set up."""

import time

import pygame
import pytest

from lcr_game.engine import Rules
from lcr_game.party.games.amounts import parse_money
from lcr_game.party.games.stakes import StakeKind, Stakes
from lcr_game.saving.store import Store
from lcr_game.ui.render.sprites import Role
from tests.party.hosts import all_time_wins, enter, hosting, id_of
from tests.party.test_keeping import evening_of
from tests.ui.seen import on_screen, words_on_screen
from tests.ui.test_remembering import crowns, figures

SMALL = (480, 270)
FAMILY, OFFICE = ["Ann", "Bo", "Sam"], ["Ida", "Jo", "Kit", "Lee", "Max", "Ned"]


def party_of(folder, names, days_ago, *, ends=True, **settings):
    """The last of them wins. Returns their ids, by name."""
    when = time.time() - days_ago * 24 * 3600
    flags = {"rules": Rules(starting_chips=1)}
    host = hosting(Store(folder), flags=flags, clock=lambda: when, pictures=["fox", "owl"])
    host.party.preferences.change(**settings)
    evening_of(host, *names, ends=ends)
    ids = {name: id_of(host, name) for name in names}
    host.party.store.close()
    return ids


@pytest.fixture
def family(tmp_path):
    return party_of(tmp_path, FAMILY, 365)


def typed_in(start, names):
    game = start(size=SMALL)
    game.press("Play")
    game.type("".join(f"{name}\n" for name in names))
    return game


def seat_of(game, name):
    return game.host.guests.seats[game.names.index(name)]


def assert_asks_with_the_face_of(game, guest_id):
    game.step()
    (face,) = on_screen(game, Role.FIGURE)
    assert (game.screen.title, game.focused) == ("Is this Sam?", "Go back")
    assert guest_id in str(face.about)


@pytest.mark.parametrize(("others", "is_the_same"), [(FAMILY[:2], True), (OFFICE, False)])
def test_the_table_says_who_sam_is_with_no_question(start, family, others, is_the_same):
    game = typed_in(start, ["Sam", *others])
    game.press("Start")
    game.past_the_plan()
    assert (game.showing, family["Sam"] in game.state.players) == ("Table", is_the_same)


@pytest.mark.parametrize("answer", ["The same person", "Someone new"])
def test_in_between_start_asks_and_the_first_roller_stands(start, family, answer):
    game = typed_in(start, ["Ida", "Jo", "Kit", "Sam"])
    game.press(seat_of(game, "Sam"), "Goes first", "Start", "Go back")
    assert not game.host.evening.has_begun
    game.press("Start")
    assert_asks_with_the_face_of(game, family["Sam"])
    game.press(answer)
    assert game.host.played.start.first == seat_of(game, "Sam")
    assert (game.state.roller == family["Sam"]) == (answer == "The same person")


@pytest.mark.parametrize("then", [["They sit out"], ["Go back", "Start", "They sit out"]])
@pytest.mark.parametrize("table", [["Sam", "Jo", "Kit"], ["Jo", "Kit", "Sam"]])  # No draw has both.
def test_the_first_roller_stands_through_a_second_question_too(start, family, table, then):
    game = typed_in(start, ["Ida", *table])
    game.host.guests.set_plays_itself(game.id_of("Ida"), True)
    game.press("tonight", "Money", "Done", seat_of(game, "Sam"), "Goes first")
    game.press("Start", "The same person", *then)
    assert (game.names, game.state.roller) == (table, family["Sam"])


@pytest.mark.parametrize("answer", ["The same person", "Someone new"])
def test_a_latecomer_is_asked_about_too(start, family, answer):
    game = start(OFFICE[:3], SMALL)
    game.press("menu", "People")
    game.type("Sam\n")
    game.press("Carry on", "Go back", seat_of(game, "Sam"), "Leaves", "Carry on")
    assert (game.names, len(game.state.players)) == (OFFICE[:3], 3)
    game.press("menu", "People")
    game.type("Sam\n")
    game.press("Carry on")
    assert_asks_with_the_face_of(game, family["Sam"])
    game.press(answer)
    assert (game.showing, len(game.state.players)) == ("Table", 4)
    assert (family["Sam"] in game.state.players) == (answer == "The same person")


def type_over(game, name):
    game.press("Name")
    game.key(pygame.K_a, pygame.KMOD_CTRL)
    game.type(f"{name}\n")


@pytest.mark.parametrize(
    ("answer", "winner"), [("A new spelling", "Lucy"), ("Someone else", "Sam")]
)
def test_lucy_typed_over_sam_in_set_up(start, family, answer, winner):
    game = start(size=SMALL, reduced_motion=True)
    game.press("Play", "All from last time", family["Sam"])
    type_over(game, "Lucy")
    assert game.screen.title == "Is Lucy someone else?"
    game.press(answer)
    assert (game.showing, game.names) == ("SetUp", ["Ann", "Bo", "Lucy"])
    assert [game.host.guests[who].name for who in +all_time_wins(game.host)] == [winner]


def lucy_over_sam_in_a_game(start, family):
    game = start(["Ann", "Sam", "Bo"], SMALL)
    enter(game.host, "...")
    game.press("menu", "People", family["Sam"])
    type_over(game, "Lucy")
    return game


def playing(game):
    return [game.host.guests[who].name for who in game.state.players]


def test_lucy_typed_over_sam_in_a_game_takes_the_seat(start, family):
    game = lucy_over_sam_in_a_game(start, family)
    game.press("Someone else", "Goodbye", "Carry on")
    assert (game.showing, playing(game), game.names) == ("Table", *[["Ann", "Lucy", "Bo"]] * 2)
    assert game.host.guests[family["Sam"]].name == "Sam"


def test_lucy_is_not_seated_if_the_host_thinks_again(start, family):
    game = lucy_over_sam_in_a_game(start, family)
    game.press("Go back", "close", "Carry on")
    assert playing(game) == game.names == ["Ann", "Sam", "Bo"]


def test_a_new_spelling_in_a_game_changes_only_the_name(start, family):
    game = lucy_over_sam_in_a_game(start, family)
    before = game.state
    game.press("A new spelling")
    assert (game.state, playing(game)) == (before, ["Ann", "Lucy", "Bo"])


def test_the_title_and_album_show_the_last_party_and_the_other_is_a_click_away(
    start, family, tmp_path
):
    office = party_of(tmp_path, OFFICE, 3)
    game = start(size=SMALL, reduced_motion=True)
    assert (figures(game), len(crowns(game))) == (set(office.values()), 1)
    game.press("Album", "Ann + 2", "Done")
    game.until(lambda: figures(game) == set(family.values()))
    assert len(crowns(game)) == 1
    game.press("Album")
    assert {"Sam", "3 chips"} == {"Sam", "Ned", "3 chips", "6 chips"} & set(words_on_screen(game))
    game.press("Ida + 5")
    assert {"Ned", "6 chips"} == {"Sam", "Ned", "3 chips", "6 chips"} & set(words_on_screen(game))


def test_the_family_has_its_crown_back_as_soon_as_it_sits_down(start, family, tmp_path):
    party_of(tmp_path, OFFICE, 3)
    game = typed_in(start, FAMILY)
    game.key(pygame.K_ESCAPE)
    game.wait(3, 0.1)
    assert (figures(game), len(crowns(game))) == (set(family.values()), 1)


def test_a_year_after_an_unfinished_evening_it_has_a_champion_and_no_stake_is_on(start, tmp_path):
    family = party_of(tmp_path, FAMILY, 365, ends=False, stakes=parse_money("1"), real_dice=True)
    game = start(size=SMALL, reduced_motion=True)
    assert game.showing == "SettleUp"
    game.press("Done")
    game.wait(0.3)
    assert (figures(game), len(crowns(game))) == (set(family.values()), 1)
    assert "Continue" not in game.labels
    game.press("Album")
    assert "Sam" in words_on_screen(game)
    game.press("Done", "Play")
    game.type("Ann\nBo\nSam\n")
    game.press("Start")
    game.past_the_plan()
    assert "Just for fun" in words_on_screen(game)
    assert (len(game.host.evening.games), game.host.settings.real_dice) == (1, False)


def test_an_office_s_heats_and_prizes_do_not_stop_the_next_family(start, tmp_path):
    host = hosting(Store(tmp_path), clock=lambda: time.time() - 3 * 24 * 3600)
    host.party.preferences.change(heats=3, stakes=Stakes(StakeKind.PRIZES, prizes=("",) * 3))
    host.guests.add_all(OFFICE, instead=True)
    host.start_game()
    host.party.store.close()
    game = start(size=SMALL)
    game.press("New game")
    game.type("Ann\nBo\n")
    game.press("Start", "Start a new game")
    game.past_the_plan()
    assert (game.showing, game.names) == ("Table", ["Ann", "Bo"])
