"""There is always a way on: a patient guest with one device gets to the next move or the title."""

from collections import Counter

from lcr_game.base.language import _
from lcr_game.ui.widgets.controls import MAIN

_PATIENCE = 80  # presses
_LONGEST_SHOW = 60  # seconds of the table's acting


def find_the_way_on(game, hand, stop_at=None):
    """Neither quitting nor the pause menu counts, since they would excuse any stuck screen.

    The lock must be lifted too, since under it the evening can't be finished.
    """
    before, tried = _progress(game), Counter()
    has_left_the_title = False
    for presses in range(_PATIENCE):
        game.wait(0.8)
        is_at_title = game.showing == "Title"
        is_there = _has_moved(game, before) or (is_at_title and has_left_the_title)
        if is_there and not game.app.context.is_locked:
            return
        if game.showing == stop_at and game.screen.controls.all:
            return
        has_left_the_title |= game.app.navigation.backdrop.__class__.__name__ != "Title"
        if game.showing == "Unlock":
            _enter_the_numbers(game, hand)
        elif game.app.context.is_locked and presses % 3 == 2:
            hand.ask_to_unlock()
        elif game.showing == "Table":
            _take_a_turn(game, hand, _progress(game))
        else:
            _try_a_control(game, hand, tried)
    raise AssertionError(f"A {type(hand).__name__} has no way on from {game.showing}: {tried}")


def _progress(game):
    return {played: len(played.moves) for played in game.host.evening.games}


def _has_moved(game, before):
    games = game.host.evening.games
    return game.showing == "Table" and len(games[-1].moves) > before.get(games[-1], 0)


def _enter_the_numbers(game, hand):
    for digit in game.screen._asked[game.screen._given :]:
        game.hesitate()
        hand.choose(game.control(digit).key)


def _take_a_turn(game, hand, before):
    table = game.screen
    for _second in range(_LONGEST_SHOW):
        if game.screen is not table or _has_moved(game, before):
            return
        if table.director.is_ready:
            break
        if table.director.can_skip or not table.director.is_acting:
            hand.press()  # It also lets go of a button that was left held down.
        game.wait(2 if game.host.settings.real_dice else 0.8)
    faces = [key for key in table.controls.all if isinstance(key, tuple) and key[0] == "side"]
    hand.choose(hand.source.choice(faces)) if faces else hand.press()


def _try_a_control(game, hand, tried):
    """The main one first, and then each of the others in turn, those that close a screen first."""
    screen = game.screen
    is_in_a_bubble = bool(getattr(screen, "bubble", None))  # Its main control is another one.
    where = (game.showing, screen.title if screen.is_a_question else "", is_in_a_bubble)

    def reluctance(control):
        is_onward = control.key == MAIN
        is_a_way_out = control.label in ("close", _("Done"), _("Go back"))
        tries = tried[where, control.key] / (4 if is_onward or is_a_way_out else 1)
        return tries, not is_onward, not is_a_way_out

    controls = [c for c in screen.controls.all.values() if c.key != "menu" and c.label != _("Quit")]
    if not controls or getattr(screen, "is_skippable", False):
        hand.press()
        return
    key = min(controls, key=reluctance).key
    tried[where, key] += 1
    hand.choose(key)
