"""Live chances and the winner's chart, under house rules."""

from dataclasses import replace

import pygame
import pytest

from lcr_game.engine import Dice, Game, Rules, automatic_command
from lcr_game.party.people.photos import Album
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.sprites import Role
from lcr_game.ui.render.stage import Stage
from lcr_game.ui.screens.results.story import draw_story, story_of
from lcr_game.ui.table.chances import Chances
from tests.tables import guests_of
from tests.ui.seen import things_in, words_on_screen

EVERYTHING = Rules(wild=True, final_roll=True, quick=True, triples=True)


def work_out(chances, state):
    chances.begin(state, hurry=True)
    while not chances.work(0.01):
        pass


def test_chances_are_shown_under_every_rule_at_once(start):
    game = start(4, real_dice=True, rules=EVERYTHING)
    game.real_rolls("LC.")
    game.until(lambda: sum("%" in words for words in words_on_screen(game)) == 4, limit=300)


def test_a_big_table_gets_chances_late_in_the_game():
    chances, opening = Chances(), Game(map(str, range(100)), EVERYTHING).state
    state = replace(opening, chips=(1, *[0] * 49, 3, *[0] * 49), pot=296)
    work_out(chances, state)
    labels = chances.labels(state)
    assert labels["25"].startswith("<")
    assert not labels["50"].startswith("<")


@pytest.mark.parametrize(("known", "span"), [(3, None), (9, "The last 9 turns")])
def test_the_chart_is_of_the_ending_if_only_that_is_known(start, known, span):
    game, dice, chances = Game(map(str, range(8)), Rules(wild=True)), Dice(1), Chances()
    positions = []
    while game.state.winner is None:
        positions += [game.state] if game.state.dice_due else []
        game.send(automatic_command(game.state, dice))
    for state in (positions[5], *positions[-known:]):
        work_out(chances, state)
    story = story_of(game, chances)
    assert story.heading == ("Chance of winning" if span else "Chips held")
    painter = Painter(Stage((1920, 1080)), start().app.context.theme, Album())
    guests = {guest.id: guest for guest in guests_of(8)}
    draw_story(painter, story, pygame.FRect(100, 100, 860, 400), guests)
    said = [line.about[0] for line in things_in(painter.sprites, Role.TEXT)]
    assert (span or f"{game.state.turns} turns") in said
