"""Each guest picks a character, and a holiday's comes off with the holiday."""

from datetime import date

import pygame
import pytest

from lcr_game.party.people.guests import NEVER_DEALT
from lcr_game.ui.render.art.avatars import avatar_in, avatar_named
from lcr_game.ui.render.art.costumes import costume_for
from lcr_game.ui.render.sprites import Role
from lcr_game.ui.render.theme import all_themes, holiday_of, pictures_for
from lcr_game.ui.screens import context
from lcr_game.ui.screens.photos.looks import Looks
from lcr_game.ui.screens.routes import Open, To
from tests.sweeps import swept
from tests.ui.seen import on_screen, words_on_screen
from tests.ui.test_figures import assert_no_part_is_cropped

NAMES = ["Mom", "Bo", "Cy"]
HOLIDAYS = [name for name, theme in all_themes().items() if theme.season]


def at_looks(game, names=NAMES, **how):
    game.host.guests.add_all(names, instead=True)
    game.app.navigation.go(To.SET_UP)
    game.app.navigation.go(Open(Looks, **how))
    game.wait(0.4)
    return game


def characters(game):
    return [guest.picture for guest in game.host.guests.seated]


def on_the_day(monkeypatch, month, day):
    class Day(date):
        @classmethod
        def today(cls):
            return date(2027, month, day)

    monkeypatch.setattr(context, "date", Day)


def test_a_character_and_a_guest_are_clicked_in_either_order(start):
    game = at_looks(start())
    game.press("Crab", "Cy", "Owl", "Bo", "Mom", "Fox", "Lion")
    assert characters(game) == ["lion", "owl", "crab"]
    assert "Santa" not in game.labels


def test_the_mouse_goes_round_with_one_click_each_and_a_drummer_picks_for_nobody_else(start):
    game = at_looks(start(), passes_round=True)
    dealt = characters(game)
    game.press("Fox")
    for _ in range(15):
        game.wait(0.2)
        game.click(game.control("Owl").box.center)
    assert (game.screen.title, characters(game)[1:]) == ("Bo, pick your character!", dealt[1:])
    game.press("Next guest", "Owl")
    game.wait(1.5)
    assert (game.showing, characters(game)) == ("SetUp", ["fox", dealt[1], "owl"])


def test_a_round_that_began_at_one_guest_s_look_ends_after_the_last(start):
    game = at_looks(start())
    game.press(game.host.guests.seated[1].name, "Pass the mouse round")
    game.press(*["Next guest"] * len(NAMES))
    assert game.showing == "SetUp"


def test_a_clicker_picks_too(start):
    game = at_looks(start(), passes_round=True)
    game.hesitate()
    game.key(pygame.K_PAGEUP)
    game.key(pygame.K_PAGEDOWN)
    assert characters(game)[0] == game.host.guests.pictures[1]


def test_the_guest_whose_turn_it_is_stands_on_the_page_on_show(start):
    names = [f"Guest {seat}" for seat in range(40)]
    game = at_looks(start(), names)
    game.app.navigation.go(Open(Looks, game.id_of("Guest 37")))
    game.press("Tiger")
    assert ("Guest 37" in game.labels, characters(game)[37]) == (True, "tiger")


def test_a_costume_lasts_for_its_holiday_and_then_gives_way_to_their_own(start, monkeypatch):
    on_the_day(monkeypatch, 12, 24)
    game = at_looks(start(theme="auto"))
    game.press("Mom", "Owl", "Elf", "Santa")
    assert characters(start(theme="high-contrast")) == ["santa", "reindeer", "snowman"]
    on_the_day(monkeypatch, 3, 1)
    in_march = characters(start(theme="auto"))
    assert (in_march[0], len(set(in_march))) == ("owl", 3)
    assert not any(map(holiday_of, in_march))


def test_nobody_changes_in_the_middle_of_an_evening(start, monkeypatch):
    on_the_day(monkeypatch, 3, 1)
    game = start(NAMES, theme="christmas")
    game.app.context.change(theme="classic")
    assert characters(game) == ["elf", "reindeer", "snowman"]


@pytest.mark.parametrize("name", swept(HOLIDAYS))
def test_everyone_has_something_of_the_holiday_and_nobody_is_dealt_a_beard(start, name):
    game, theme = start(14, theme=name), all_themes()[name]
    painter = game.app.context.new_painter()
    for guest in game.host.guests.seated:
        has_a_hat = len(painter.look_of(guest).loose) > len(avatar_named(guest.picture).loose)
        assert has_a_hat != (holiday_of(guest.picture) == name)
    assert not {"santa", "turkey", "pumpkin"} & {*characters(game)}
    stinging = {
        costume_for(theme, own).in_front.svg
        for own in pictures_for(theme)[:4]
        if own in NEVER_DEALT
    }
    assert not stinging & {costume_for(theme, each).in_front.svg for each in characters(game)}


@pytest.mark.parametrize("name", swept(HOLIDAYS, keep=()))
def test_no_ink_is_cropped_from_a_hat(name):
    theme = all_themes()[name]
    for picture in pictures_for(theme):
        assert_no_part_is_cropped(avatar_in(theme, picture))


@pytest.mark.art_worker
def test_a_look_is_tried_on_in_the_mirror_without_holding_up_a_frame(start):
    game = at_looks(start())
    art = game.app.display.back_end.art
    game.until(lambda: len(on_screen(game, Role.FIGURE)) == 4, step=0.01)
    late, before = art.tally.drawn_late, characters(game)
    game.move(game.control("Unicorn").box.center)
    game.until(lambda: "" in [seen.about[0] for seen in on_screen(game, Role.FIGURE)], step=0.01)
    assert art.tally.drawn_late - late <= 1  # It is the card under the pointer, which lights up.
    assert (characters(game), words_on_screen(game).count("Mom")) == (before, 1)
