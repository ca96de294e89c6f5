"""The scene after each game, and the scores behind it."""

from collections import Counter
from dataclasses import replace

import pygame
import pytest

from lcr_game.engine import Rules
from lcr_game.party.games.amounts import parse_money
from lcr_game.party.settings import Picking, Speed
from lcr_game.ui.render.art.poses import Mood
from lcr_game.ui.render.sprites import Role
from lcr_game.ui.screens.routes import To
from lcr_game.words import outlook
from tests.party.hosts import enter, finish, play_next
from tests.sweeps import swept
from tests.tables import FAMILY, NAMES
from tests.ui.seen import on_screen, words_on_screen
from tests.ui.test_layout import assert_apart, assert_legible

BUTTONS = ["Next game", "Finish the evening", "Scores", "menu"]
KEEPING = "... " * 15  # With these turns, no game of three or five is too brief for every beat.


def after(game, script="", first=None):
    if first:
        game.host.start_game(game.id_of(first))
    enter(game.host, script) if script else finish(game.host)
    game.app.navigation.go(To.BETWEEN_GAMES)
    game.wait(0.4, 0.1)
    return game


def watch(game, step=0.1):
    """The words and the moods seen until the buttons come, and how long that took."""
    words, moods, seconds = set(), set(), 0.4
    while not game.labels:
        game.step(step)
        seconds += step
        words |= set(words_on_screen(game))
        moods |= {figure.about for figure in on_screen(game, Role.FIGURE)}
    return words, moods, seconds


def cards_arrive(game):
    sounds = game.screen.playhead.timeline.sounds
    return [sound.start for sound in sounds if sound.name in ("card", "ta-da")]


def names_at(game, art):
    """For each of these pictures, the name of the figure that it is over or under."""
    figures = on_screen(game, Role.FIGURE)
    pictures = [seen.ink for seen in on_screen(game, Role.PICTURE) if seen.about == art]
    nearest = (min(figures, key=lambda f: abs(f.ink.centerx - ink.centerx)) for ink in pictures)
    return Counter(game.host.guests[figure.about[0]].name for figure in nearest)


def tallies(game):
    """The number beside each guest's star."""
    figures = on_screen(game, Role.FIGURE)
    numbers = [seen for seen in on_screen(game, Role.TEXT) if seen.about[0].isdigit()]
    owners = (min(figures, key=lambda f: abs(f.ink.centerx - n.ink.centerx)) for n in numbers)
    return {
        game.host.guests[owner.about[0]].name: int(number.about[0])
        for owner, number in zip(owners, numbers, strict=True)
    }


def test_stars_land_and_a_new_leader_takes_the_throne(start):
    game = after(start(NAMES[:3], real_dice=True, stakes=parse_money("0.25")), KEEPING + "CCC CCC")
    words, _, _ = watch(game)
    assert {"3 stars for Cy!", "2 stars for Bo!", "Cy leads the evening!"} <= words
    assert "A new family record!" not in words
    assert tallies(game) == {"Cy": 3, "Bo": 2}
    assert names_at(game, "art/throne") == {"Cy": 1}
    plan = {"Next: game 2 of 5", "Most stars takes the crown", "Everyone can still take the crown!"}
    assert plan <= set(words_on_screen(game))
    assert not any("$" in words for words in words_on_screen(game))
    words, moods, _ = watch(after(game, KEEPING + "CCC ... CCC", first="Ann"))
    assert {
        "A new family record!",
        "Longest game",
        "Level on stars, but Bo finished higher!",
    } <= words
    assert {who for who, mood in moods if mood == Mood.DISMAYED} == {game.id_of("Cy")}
    assert names_at(game, "art/throne") == {"Bo": 1}
    assert (game.labels, game.focused) == (BUTTONS, "Next game")
    game.wait(56, 0.1)
    assert not any(game.step(0.1) for _ in range(5))


def test_the_fullest_scene_names_the_picks_and_lasts_17_seconds_at_most(start):
    game = start(NAMES[:5], picks=Picking.ON, rules=Rules(starting_chips=1))
    enter(game.host, "C C C C")
    game.app.context.change(rules=Rules())
    game.host.start_game(game.id_of("Ann"))
    for _ in range(2):
        enter(game.host, "CCC")
        game.host.back(game.id_of("Ed"))
    after(game, "CCC " + "... " * 16 + "CCC")
    assert len(game.screen.playhead.timeline.flourishes) == 7
    words, _, seconds = watch(game)
    assert {"Ann and Bo each picked the winner!", "A new family record!"} <= words
    assert 15 < seconds <= 17


def test_a_click_skips_one_beat_and_presses_no_button(start):
    game, beats = after(start(NAMES[:3], real_dice=True), KEEPING + "CCC CCC"), []
    while not game.labels:
        beats.append(words_on_screen(game)[0])
        game.click((960, 970))
        game.wait(0.6, 0.1)  # any sooner would be a double click
    assert beats == ["Cy wins!", "Cy wins!", "2 stars for Bo!", "Cy leads the evening!"]
    assert (game.showing, tallies(game)) == ("BetweenGames", {"Cy": 3, "Bo": 2})


@pytest.mark.parametrize(
    ("count", "flags"),
    swept(
        [
            (2, {"large_print": True}),
            (4, {"reduced_motion": True}),
            (12, {"stakes": parse_money("1.25")}),
            (16, {"theme": "high-contrast"}),
            (40, {"rules": Rules(starting_chips=1)}),
        ],
        keep=(0, 1, 4),
    ),
)
def test_every_beat_is_legible_and_whoever_scored_is_there(start, count, flags):
    game = start([*FAMILY, *(f"Bo {n}" for n in range(24))][:count], **flags)
    for _ in range(2):
        after(game)
        while not game.screen.playhead.is_over:
            game.wait(0.8, 0.1)
            stage = game.app.display.stage
            if not any(0 < game.screen.playhead.now - at < 0.6 for at in cards_arrive(game)):
                assert_legible(on_screen(game, Role.TEXT), stage, game.screen.playhead.now)
        figures = on_screen(game, Role.FIGURE)
        assert_apart([*figures, *on_screen(game, Role.TEXT)])
        starred = {row.guest.id for row in game.screen.shown.standings if row.stars}
        assert {f.about[0] for f in figures} == (starred if count > 4 else {*game.state.players})
        assert set(game.host.played.places[:3]) <= {figure.about[0] for figure in figures}
        play_next(game.host)


def test_after_a_restart_it_stands_complete(start):
    finish(start(NAMES[:3]).host)
    game = start()
    game.press("Continue")
    assert (game.labels, sum(tallies(game).values())) == (BUTTONS, 5)


def test_an_abandoned_game_and_one_without_stars(start):
    game = start(NAMES[:3], real_dice=True)
    game.host.played.start = replace(game.host.played.start, gives_stars=False)
    enter(game.host, "CCC CCC")
    game.host.start_game()
    game.host.played.is_closed = True
    game.app.navigation.go(To.TABLE)
    game.wait(0.4, 0.1)
    assert (game.labels, names_at(game, "art/star")) == (BUTTONS, {})
    assert names_at(game, "art/trophy") == {"Cy": 1}
    assert names_at(game, "art/throne") == {}


def test_a_guest_seated_behind_the_menu_is_there_when_it_closes(start):
    game = after(start(NAMES[:3], speed=Speed.INSTANT))
    game.press("menu")
    game.host.guests.add_all(["Di"], instead=False)
    game.key(pygame.K_ESCAPE)
    game.wait(0.4, 0.1)
    assert "Di" in words_on_screen(game)


def test_the_scores_have_the_ranking_and_the_places(start):
    game = after(start(NAMES[:3], real_dice=True, speed=Speed.INSTANT), "CCC CCC")
    game.press("Scores")
    rows = [word for word in words_on_screen(game) if word in NAMES]
    assert rows[:3] == ["Cy", "Bo", "Ann"]
    assert [seen.about for seen in on_screen(game, Role.PICTURE)].count("art/star") == 2
    assert names_at(game, "art/throne") == {"Cy": 1}
    game.press("Places")
    assert game.showing == "Places"


def test_the_board_and_the_scores_list_the_starless_in_one_order(start):
    game = after(start(NAMES[:5], real_dice=True), "CCC CCC CCC CCC")
    watch(game)
    [board] = outlook.of_the_evening(game.screen.shown).groups
    listed = [game.host.guests[who].name for who in board.guests]
    assert listed == ["Ed", "Di", "Cy", "Ann", "Bo"]
    game.press("Scores")
    rows = sorted(on_screen(game, Role.TEXT), key=lambda line: line.ink.y)
    assert [*dict.fromkeys(row.about[0] for row in rows if row.about[0] in NAMES)] == listed
    assert "0 all-time" not in words_on_screen(game)


def test_a_final_that_anyone_takes_by_winning_is_said_so(start):
    game = start(NAMES[:4], real_dice=True)
    watch(after(game, "... CCC CCC CCC"))
    watch(after(game, "CCC ... ... CCC ... CCC", first="Ann"))
    game.wait(20, 0.1)
    assert "Whoever wins the final takes the crown!" in words_on_screen(game)
