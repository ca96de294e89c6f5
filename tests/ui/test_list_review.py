"""The preview of a pasted list, worked with the mouse."""

import pygame
import pytest

from lcr_game.guest_lists.reading import Way
from lcr_game.ui.render.sprites import Role
from lcr_game.ui.widgets.controls import MAIN
from tests.ui.seen import on_screen
from tests.ui.test_layout import assert_legible

FIRST = ["Nora", "Omar", "Pia", "Christopher", "Vic", "Wes", "Yan", "Zoë", "Alexandra"]
OFFICE = [
    f"{first} {last}" for last in ("Quill", "Reyes", "Lund", "Marsh", "Okafor") for first in FIRST
]


@pytest.fixture
def paste(start):
    def pasted(text):
        game = start(size=(1280, 720))
        game.press(MAIN)
        pygame.scrap.put_text(text)
        game.press("paste")
        game.wait(0.3)
        return game

    return pasted


def words(game):
    return " ".join(line.about[0] for line in on_screen(game, Role.TEXT))


def test_an_office_is_seen_on_one_page_and_seated_in_one_click(paste):
    game = paste("Name\tTeam\n" + "\n".join(f"{name}\tSales" for name in OFFICE))
    assert set(OFFICE) <= set(game.labels)
    assert "check" not in words(game)
    assert_legible(on_screen(game, Role.TEXT), game.app.display.stage, "office")
    game.press(MAIN)
    assert game.names == OFFICE


def test_a_line_left_out_says_why_and_comes_back_in_its_place(paste):
    game = paste("Name,RSVP\nAnn,Yes\nBo,No\nCy,Yes\nDi,No")
    assert "Left out: said no" in words(game)
    game.press("Untick all", "Tick all", "Bo", MAIN)
    assert game.names == ["Ann", "Bo", "Cy"]


def test_another_column_is_picked_however_many_there_are(paste):
    game = paste("Name,A,B,C,D,E,Pet\nAnn,a,b,c,d,e,Rex\nBo,a,b,c,d,e,Tib")
    game.press("more columns", "Pet", MAIN)
    assert game.names == ["Rex", "Tib"]


def test_one_click_splits_joins_or_shortens(paste):
    game = paste("Sam Berg & Omar\nSam, Quill\nLund, Oda")
    game.press("2 players", "Sam Quill", "First names only", MAIN)
    assert game.names == ["Sam B.", "Omar", "Sam Q.", "Oda"]


def test_one_click_settles_all_the_lines_that_are_alike(paste):
    game = paste("\n".join(name.replace(" ", ", ") for name in OFFICE))
    game.press(("way", Way.JOINED, *range(45)), MAIN)
    assert game.names == OFFICE


def test_every_line_left_out_can_be_reached(paste):
    game = paste("\n".join(f"{name} - no" for name in FIRST))
    game.press("forward", "Alexandra - no", MAIN)
    assert game.names == ["Alexandra"]


def test_a_letter_s_greeting_is_left_out_and_its_headings_are_one_click_each(paste):
    game = paste("Hi Jan,\n\nAdults\nAnn\nBo\n\nKids\nCy\nDi\n\nThanks,\nNancy")
    assert "stands apart from the names" in words(game)
    assert_legible(on_screen(game, Role.TEXT), game.app.display.stage, "letter")
    game.press(("line", 1), ("line", 4), MAIN)
    assert game.names == ["Ann", "Bo", "Cy", "Di"]
