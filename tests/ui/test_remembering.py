"""What the title and set-up remember of earlier evenings."""

import time

import pytest

from lcr_game.saving.store import Store
from lcr_game.ui.render.sprites import Role
from lcr_game.ui.screens.family import occasion
from lcr_game.ui.screens.routes import To
from tests.party.hosts import all_time_wins, finish, hosting, id_of, started
from tests.tables import NAMES
from tests.ui.seen import on_screen

SMALL = (320, 180)
YEAR = 365.25 * 24 * 3600


@pytest.fixture
def last_year(tmp_path):
    """Flo came late and sat after Ann, Cy left early, and one seat was ready-made."""
    host = hosting(Store(tmp_path), 1, clock=lambda: time.time() - YEAR, pictures=["fox", "owl"])
    host.guests.add_all(NAMES[:5], instead=True)
    host.guests.add_ready_made(1)
    host.start_game()
    host.join(host.party.arrive("Flo", id_of(host, "Ann")).id)
    host.leave(id_of(host, "Cy"))
    host.leave(host.guests.seats[-1])
    finish(host)
    host.party.end_evening()
    all_time_wins(host)
    return host


def figures(game):
    return {seen.about[0] for seen in on_screen(game, Role.FIGURE)}


def crowns(game):
    return [seen for seen in on_screen(game, Role.PICTURE) if "art/crown" in str(seen.about)]


def test_a_new_family_has_the_theme_s_figures_and_no_crown(start):
    game = start(size=SMALL, reduced_motion=True)
    assert (len(on_screen(game, Role.FIGURE)), figures(game), crowns(game)) == (
        6,
        {*game.host.guests.pictures[:6]},
        [],
    )


def test_everyone_has_a_turn_on_the_title_and_the_champion_stays(start, last_year):
    (recap,) = last_year.party.past.evenings
    last_year.party.whose_table.seat_again(recap)
    last_year.guests.add_all(["Gus", "Hal"], instead=False)
    (champion,) = recap.champions
    last_year.party.store.close()
    game, sittings = start(size=SMALL), []
    for age in (3, 11):
        game.screen.age = age
        game.wait(0.3)
        sittings.append(figures(game))
        (crown,) = crowns(game)
        nearest = min(on_screen(game, Role.FIGURE), key=lambda f: abs(f.ink.x - crown.ink.x + 8))
        assert nearest.about[0] == champion.id
    assert set.union(*sittings) == {game.id_of(name) for name in [*NAMES[:6], "Gus", "Hal"]}


def test_last_time_s_table_is_one_click_away_and_last_year_s_another(start, last_year, monkeypatch):
    monkeypatch.setattr(occasion, "season", lambda _day: None)  # Seasons move from year to year.
    last_year.party.store.close()
    since = hosting(Store(last_year.party.store.folder), 1, clock=lambda: time.time() - YEAR / 2)
    since.guests.add_all(NAMES[:3], instead=True)
    since.start_game()
    finish(since)
    since.party.end_evening()
    since.party.store.close()
    game = start(size=SMALL)
    game.press("Play", "All from last time")
    assert game.names == NAMES[:3]
    game.press("Last year's table")
    game.step()
    assert game.names == ["Ann", "Flo", *NAMES[1:5]]
    assert "Last year's table" not in game.labels


@pytest.mark.parametrize(("hours", "is_offered"), [(1, True), (23, True), (25, False)])
def test_continue_comes_back_between_games(start, tmp_path, hours, is_offered):
    host = started(tmp_path, clock=lambda: time.time() - hours * 3600)
    finish(host)
    host.party.store.close()
    game = start(size=SMALL)
    assert ("Continue" in game.labels) == is_offered
    if is_offered:
        game.press("Continue")
        assert game.showing == "BetweenGames"


def test_continue_comes_back_to_the_ceremony(start):
    game = start(NAMES[:3], SMALL)
    finish(game.host)
    game.app.navigation.go(To.CEREMONY)
    game = start(size=SMALL)
    game.press("Continue")
    assert game.showing == "Ceremony"
