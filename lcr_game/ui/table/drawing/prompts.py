"""Draws what the room is asked to do, and what it may have missed."""

from pygame import FRect

from lcr_game.base.language import _
from lcr_game.engine import State
from lcr_game.ui.render.dice import Die
from lcr_game.ui.render.easing import progress, slow_down
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import box_at
from lcr_game.ui.table.show.script import Script
from lcr_game.ui.table.world import places


def draw_top_line(
    painter: Painter, words: str, colour: str, age: float = 1, *, is_large: bool
) -> None:
    drop = 1 - slow_down(progress(age, 0, 0.14))
    box, size = (places.LARGE_TOP_LINE, 100) if is_large else (places.TOP_LINE, 72)
    if words and is_large:  # plain ground, in place of the scenery
        painter.card(box, painter.colours.panel, 28)
    if words:
        painter.headline(words, box.inflate(-28 * is_large, 0).move(0, 14 * drop), size, colour)


def draw_cue(painter: Painter, lobe: FRect, state: State, age: float, *, is_held: bool) -> None:
    """The plain sign that a click will now roll."""
    colours = painter.colours
    box = box_at(lobe.center, lobe.w - 14, 164).move(
        0, 16 * (1 - slow_down(progress(age, 0, 0.25)))
    )
    painter.card(box.inflate(10, 10), colours.panel, 29)
    painter.key_cap(box, colours.accent if is_held else colours.go, 3 if is_held else 12)
    words, ink = (
        (_("Let go!"), colours.on_accent) if is_held else (_("Click to roll"), colours.on_go)
    )
    for index in range(state.dice_due):
        painter.icon(
            "dice", (box.centerx + 76 * (index - (state.dice_due - 1) / 2), box.y + 50), 68, ink
        )
    painter.words(words, box_at((box.centerx, box.y + 122), box.w - 20, 66), 48, ink)


def draw_last_roll(painter: Painter, box: FRect, script: Script) -> None:
    """For whoever was talking at the time."""
    if script.throw is None or script.move.before.roller is None:
        return
    painter.card(box, painter.colours.panel + "b0", box.h / 2)
    painter.avatar(script.guests[script.move.before.roller], (box.x + 44, box.centery), 68)
    die = Die.for_rules(script.move.before.rules, script.guests.has_arrows)
    for index, tumble in enumerate(script.throw.tumbles):
        painter.die(
            die,
            tumble.side,
            (box.x + 122 + 66 * index, box.centery),
            50,
            90 * round(tumble.twist / 90),
        )
