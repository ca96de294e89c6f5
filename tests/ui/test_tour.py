"""The tour sees everything, and says so when it doesn't."""

import importlib
import pkgutil

import pytest

from lcr_game.cli import main
from lcr_game.guest_lists import read_text
from lcr_game.party.games.amounts import parse_money
from lcr_game.ui import screens
from lcr_game.ui.screens.closing.keepsakes import Keepsake
from lcr_game.ui.screens.closing.settle_up import SettleUp
from lcr_game.ui.screens.menus import gear
from lcr_game.ui.screens.reading.reading import Reading
from lcr_game.ui.screens.routes import Open, To
from lcr_game.ui.screens.screen import Screen
from lcr_game.ui.screens.set_up.list_review import ListReview
from lcr_game.ui.tour import Guide, LostError, tour
from lcr_game.ui.widgets.pages import Pages
from tests.tables import FAMILY
from tests.ui.seen import words_on_screen

MOST_SCREENS = 26
ONLY_BASES = {"HostScreen", "Choosing", "Overlay", "Scene", "Framing", "ExampleScene"}


def screens_under(kind):
    for screen in kind.__subclasses__():
        if screen.__module__.startswith("lcr_game."):
            yield screen.__name__
            yield from screens_under(screen)


def test_no_screen_is_left_out_and_there_are_26_at_most(start):
    for module in pkgutil.walk_packages(screens.__path__, "lcr_game.ui.screens."):
        importlib.import_module(module.name)
    game = start(size=(320, 180), stakes=parse_money("1"))
    game.host.guests.add_all(FAMILY[:5], instead=True)
    visited, words = set(), set()
    for name in tour(game.app):
        visited.add(name)
        words |= set(words_on_screen(game))
    assert visited == set(screens_under(Screen)) - ONLY_BASES, "Add it to ui/tour.py."
    assert len(visited) <= MOST_SCREENS, "A new screen must replace another."
    assert {"Play again", "Who pays whom", "Starting chips", "Little ones"} <= words


def test_the_wrong_screen_stops_it(start, monkeypatch):
    monkeypatch.setattr(gear, "Gear", Reading)
    with pytest.raises(LostError, match=r"asked for.*Gear.*found.*Reading"):
        list(tour(start(size=(320, 180)).app))


def test_a_page_that_does_not_turn_stops_it(start, monkeypatch):
    monkeypatch.setattr(Pages, "handle", lambda *_: None)
    crowd = "\n".join(f"Guest{number}" for number in range(100))
    with pytest.raises(LostError, match="ListReview did not turn to page 2"):
        list(Guide(start().app).visit(Open(ListReview, read_text(crowd)), "ListReview"))


def test_a_button_that_is_missing_or_leads_elsewhere_stops_it(start):
    guide = Guide(start().app)
    list(guide.visit(To.GEAR, "Gear"))
    with pytest.raises(LostError, match="no button “Awards”"):
        list(guide.press("Awards", "Reading", "About"))
    with pytest.raises(LostError, match=r"asked for.*Credits.*found.*About"):
        list(guide.press("About", "Reading", "Credits"))


@pytest.mark.sweep
@pytest.mark.parametrize("page", [(Keepsake, "draw"), (SettleUp, "draw")])
def test_the_self_test_fails_when_a_page_of_the_finale_does(tmp_path, monkeypatch, page):
    def broken(*_):
        raise RuntimeError("A broken page")

    monkeypatch.setattr(*page, broken)
    assert main(["--self-test", str(tmp_path / "report.txt")]) == 1
    report = (tmp_path / "report.txt").read_text("utf-8")
    assert "RuntimeError: A broken page" in report
    assert "All is well" not in report
