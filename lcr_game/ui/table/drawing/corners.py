"""What stands in the corners: the rules in force, how many are left, and the key to the dice."""

from pygame import FRect

from lcr_game.base.language import counted
from lcr_game.engine import Face, Rules
from lcr_game.ui.render import lettering, text
from lcr_game.ui.render.dice import Die
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import columns
from lcr_game.ui.table.world.places import COUNT_CORNER, KEY_CORNER, RULES_CORNER
from lcr_game.words.rules import labels


def _listed(named: list[str]) -> lettering.Block:
    room = RULES_CORNER.inflate(-20, -12)
    for size in (32, 28, 26):
        lines = tuple(line for name in named for line in text.wrap(name, size, room.w))
        block = lettering.Block(lines, size)
        if block.width <= room.w and block.height <= room.h:
            return block
    count = counted("{count} house rule", "{count} house rules", len(named))
    return lettering.fit(count, 32, room.w, room.h)


def draw_rules(painter: Painter, rules: Rules) -> None:
    colours, named = painter.colours, labels(rules)
    if named:
        block = _listed(named)
        box = FRect(RULES_CORNER.topleft, (block.width + 20, block.height + 12))
        painter.card(box, colours.panel, 22, colours.edge, 2)
        painter.block(block, box, colours.accent)
    if rules.pips:
        die = Die.for_rules(rules)
        faces = [face for face in Face if face != Face.DOT and face in die.faces]
        width = 50 * len(faces) + 16
        card = FRect(KEY_CORNER.right - width, KEY_CORNER.y, width, KEY_CORNER.h)
        painter.card(card, colours.panel, 20, colours.edge, 2)
        for face, box in zip(faces, columns(card.inflate(-16, 0), len(faces), 0), strict=True):
            painter.die(die, die.sides_showing(face)[0], (box.centerx, box.y + 28), 36)
            painter.text(face, (box.centerx, box.y + 70), 32)


def draw_count(painter: Painter, holders: int) -> None:
    colours = painter.colours
    painter.card(COUNT_CORNER, colours.panel, 32, colours.accent)
    words = counted("{count} left", "{count} left", holders)
    painter.words(words, COUNT_CORNER.inflate(-24, 0), 48, colours.accent)
