"""The card, shown large, and the list of what the room must move when the dice are real."""

import math

from pygame import FRect, Vector2

from lcr_game.base.language import _
from lcr_game.ui.render.art import shapes
from lcr_game.ui.render.easing import mix, overshoot, progress, slow_down, smooth
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import MIDDLE_X, box_at
from lcr_game.ui.table.drawing import spectacle
from lcr_game.ui.table.drawing.frame import Frame
from lcr_game.ui.table.drawing.surprises import present
from lcr_game.ui.table.show.cues import Surprise
from lcr_game.ui.table.show.script import Cast
from lcr_game.ui.table.show.surprises import UNWRAPPING
from lcr_game.ui.table.world.places import Middle
from lcr_game.words.surprises import Card

BOX = box_at((MIDDLE_X, 602), 640, 800)
_RISING, _LEAVING = 0.36, 0.2
_INK = "#2a1633"  # on the card's own paper
_SCRAPS = ("#ff5a6e", "#ffd23f", "#4fd8ff", "#ffffff", "#8dff7a")
_MOST_LISTED, _ROWS, _ROW, _COLUMN = 12, 6, 56, 620


def draw_card(frame: Frame, surprise: Surprise) -> None:
    painter, card = frame.painter, surprise.card
    age, left = frame.now - surprise.opened - UNWRAPPING, surprise.begins - frame.now
    if age < 0 or left <= 0:
        return
    spectacle.dim(painter, 1)
    rise, stay = progress(age, 0, _RISING), progress(left, 0, _LEAVING)
    if frame.glide(rise * stay) == 1:
        painter.reuse(_draw_face, card.name, card.title, card.rule)
    else:
        name = f"art/surprises/card-{card.name}"
        zoom = mix(0.3, 1, overshoot(rise)) * smooth(stay)
        turn = math.cos(math.pi / 2 * (1 - slow_down(rise)))  # it turns its face to the room
        at = present.on_offer_at(frame.seating.middle).lerp(BOX.center, rise * stay)
        with painter.scaled((zoom * turn, zoom), at):
            painter.picture(name, at, BOX.w)
    _draw_scraps(painter, present.on_offer_at(frame.seating.middle), age, frame.particles)


def draw_paper(painter: Painter, name: str) -> None:
    painter.picture(f"art/surprises/card-{name}", BOX.center, BOX.w)


def _draw_face(painter: Painter, name: str, title: str, rule: str) -> None:
    draw_paper(painter, name)
    painter.words(title, FRect(BOX.x + 40, BOX.y + 556, BOX.w - 80, 96), 84, _INK)
    painter.words(rule, FRect(BOX.x + 40, BOX.y + 652, BOX.w - 80, 112), 42, _INK)


def _draw_scraps(painter: Painter, origin: Vector2, age: float, effects: float) -> None:
    """Scraps of wrapping paper fly out."""
    share = progress(age, 0, 1.1)
    for index in range(round(30 * effects) * (share < 1)):
        way = Vector2(480 + 70 * (index * 7 % 6), 0).rotate(137.5 * index) * slow_down(share)
        at = origin + (way.x, 0.6 * way.y + 260 * share**2)
        ink = _SCRAPS[index % len(_SCRAPS)]
        scrap = shapes.arrowhead(painter.pixels(44), ink)
        painter.put(scrap, at, min(1, 4 * (1 - share)), angle=30 * index + 420 * age)


def draw_moves(painter: Painter, card: Card, guests: Cast, middle: Middle) -> None:
    """It lists the real chips to move guest by guest, where that fits."""
    colours = painter.colours
    moves = card.transfers if len(card.transfers) <= _MOST_LISTED else ()
    across = 1 + (len(moves) > _ROWS - 2)
    rows = math.ceil(len(moves) / across)
    box = FRect(0, 0, max(860, across * _COLUMN + 40), 132 + rows * _ROW)
    box.midbottom = (MIDDLE_X, middle.tray.y + 64)
    painter.card(box, colours.panel, 32, colours.accent, 4)
    heading = FRect(box.x + 24, box.y + 10, box.w - 48, 58)
    painter.words(_("Now move the real chips"), heading, 48, colours.accent)
    painter.words(card.rule, heading.move(0, 52), 36)
    for index, (source, target, chips) in enumerate(moves):
        column, row = divmod(index, rows)
        x = MIDDLE_X + _COLUMN * (column - (across - 1) / 2)
        y = box.y + 120 + _ROW * (row + 0.5)
        painter.card(box_at((x, y), _COLUMN - 16, _ROW - 6), colours.raised, 25)
        painter.text(str(chips), (x - 24, y), 40, colours.accent)
        painter.icon("arrow", (x + 20, y), 36, colours.accent)
        for player, side in ((source, -1), (target, 1)):
            if player:
                painter.avatar(guests[player], (x + 74 * side, y), 48)
            else:
                painter.small_pot((x + 74 * side, y), 48)
            name = guests[player].name if player else _("Pot")
            room = box_at((x + 198 * side, y), 188, 44)
            painter.words(name, room, 36, align="left" if side > 0 else "right")
