"""Draws what the room is asked to do, and what it may have missed."""

from pygame import FRect

from lcr_game.base.language import _
from lcr_game.party.people.guests import Guest
from lcr_game.ui.render.easing import progress, slow_down
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import box_at
from lcr_game.ui.render.text_styles import CUE, TITLE
from lcr_game.ui.table.world import places
from lcr_game.words.devices import PROMPTS, Device

_OVER_THE_LAST_ROLL, _SECOND_LINE = 480, 52


def draw_top_line(painter: Painter, words: str, colour: str, age: float = 1) -> None:
    is_large = painter.is_large
    drop = 1 - slow_down(progress(age, 0, 0.14))
    box = places.LARGE_TOP_LINE if is_large else places.TOP_LINE
    if words and is_large:  # plain ground, in place of the scenery
        painter.card(box, painter.colours.panel, 28)
    if words:
        painter.headline(words, box.inflate(-28 * is_large, 0).move(0, 14 * drop), TITLE, colour)


def draw_second_line(painter: Painter, words: str, colour: str, box: FRect) -> None:
    """For the last roll, or what is being said, under the line that says whose turn it is."""
    if words:
        block = painter.fit(words, _SECOND_LINE, box.w - 40, box.h)
        width = max(_OVER_THE_LAST_ROLL, 40 * round(block.width / 40 + 1))  # spares far heads
        painter.card(box_at(box.center, width, box.h), painter.colours.panel, 28)
        painter.block(block, box, colour)


def draw_stake(painter: Painter, words: str, box: FRect) -> None:
    """What the game is played for."""
    colours = painter.colours
    block = painter.fit(words, int(0.8 * min(box.h, 120)), box.w - 60, box.h)
    sign = box_at(box.center, block.width + 60, min(box.h, block.height + 24))
    painter.card(sign, colours.accent, 28, colours.text, 4)
    painter.block(block, sign, colours.on_accent)


def cue_in(tray: FRect) -> FRect:
    return box_at((tray.centerx, tray.bottom - places.CUE_HEIGHT / 2), 640, places.CUE_HEIGHT)


def draw_cue(
    painter: Painter, box: FRect, age: float, device: Device, *, is_held: bool, invites: bool
) -> None:
    """The plain sign that a click will now roll."""
    box = box.move(0, 16 * (1 - slow_down(progress(age, 0, 0.25))))
    room, ink = _draw_key(painter, box, "dice", is_held=is_held)
    if invites and device == Device.MOUSE and not (is_held or painter.is_large):
        painter.words(_("Hold, shake, let go!"), FRect(room.topleft, (room.w, 52)), 44, ink)
        painter.words(_("or just click"), FRect(room.x, room.y + 48, room.w, 36), 32, ink)
    else:
        words = _("Let go!") if is_held else _(PROMPTS[device].roll)
        painter.words(words, room, CUE, ink)


def draw_go_on(painter: Painter, box: FRect, icon: str, words: str) -> None:
    """The same sign, for a click that rolls nothing."""
    room, ink = _draw_key(painter, box, icon, is_held=False)
    painter.words(words, room, CUE, ink)


def _draw_key(painter: Painter, box: FRect, icon: str, *, is_held: bool) -> tuple[FRect, str]:
    """Returns the room and the ink for its words."""
    colours = painter.colours
    ink = colours.on_accent if is_held else colours.on_go
    painter.card(box.inflate(10, 10), colours.panel, 29)
    painter.key_cap(box, colours.accent if is_held else colours.go, 3 if is_held else 9)
    painter.icon(icon, (box.x + 56, box.centery - 3), 60, ink)
    return FRect(box.x + 96, box.y, box.w - 116, box.h - 8), ink


def draw_pass_it_on(painter: Painter, box: FRect, roller: Guest, device: Device) -> None:
    """It is for a child who is drumming on the button, and who may not read."""
    colours = painter.colours
    painter.card(box, colours.panel, 29, colours.accent, 4)
    painter.icon(
        "mouse" if device == Device.MOUSE else "dice", (box.x + 46, box.centery), 56, colours.text
    )
    painter.icon("arrow", (box.x + 100, box.centery), 44, colours.accent)
    painter.avatar(roller, (box.x + 168, box.centery), box.h - 16)
    painter.words(
        _("Pass it on!"), FRect(box.x + 220, box.y, box.w - 236, box.h), 48, colours.accent
    )


def draw_pick_hint(painter: Painter, box: FRect, device: Device) -> None:
    colours = painter.colours
    painter.card(box, colours.panel, 29, colours.accent, 4)
    painter.icon("star", (box.x + 50, box.centery), 56, colours.accent)
    room = FRect(box.x + 90, box.y + 4, box.w - 106, 48)
    painter.words(_("Pick the winner for a star"), room, 40, colours.accent)
    painter.words(_(PROMPTS[device].decline), FRect(room.x, room.bottom, room.w, 38), 32)
