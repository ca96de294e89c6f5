"""What stands in the table's corners: the key to the dice, and the house rules in force."""

from pygame import FRect

from lcr_game.engine import Face, Rules
from lcr_game.ui.render import text
from lcr_game.ui.render.dice import Die
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import columns
from lcr_game.ui.table.layout import KEY_CORNER, RULES_CORNER
from lcr_game.words.rules import labels


def corners_in_use(rules: Rules) -> int:
    """How many of `plates.CORNERS` the names must keep out of."""
    return 4 if labels(rules) else 3 if rules.pips else 2


def draw_corners(painter: Painter, rules: Rules) -> None:
    colours = painter.colours
    for line, name in enumerate(reversed(labels(rules))):
        box = FRect(
            RULES_CORNER.x, RULES_CORNER.bottom - 44 - 50 * line, text.width(name, 32) + 28, 44
        )
        painter.card(box, colours.panel, 22, colours.accent, 2)
        painter.text(name, box.center, 32, colours.accent)
    if rules.pips:
        die = Die.for_rules(rules)
        faces = [face for face in Face if face != Face.DOT and face in die.faces]
        width = 50 * len(faces) + 16
        card = FRect(KEY_CORNER.right - width, KEY_CORNER.y, width, KEY_CORNER.h)
        painter.card(card, colours.panel, 20, colours.edge, 2)
        for face, box in zip(faces, columns(card.inflate(-16, 0), len(faces), 0), strict=True):
            painter.die(die, die.sides_showing(face)[0], (box.centerx, box.y + 36), 44)
            painter.text(face, (box.centerx, box.y + 82), 32)
