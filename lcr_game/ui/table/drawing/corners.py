"""What stands in the corners: the stake and rules, how many have chips, and the dice's key."""

from pygame import FRect

from lcr_game.base.language import counted
from lcr_game.engine import Face, Rules
from lcr_game.party.people.guests import Guest
from lcr_game.ui.render import lettering, text
from lcr_game.ui.render.dice import Die
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import WIDTH, columns
from lcr_game.ui.table.world.places import RULES_CORNER, Middle
from lcr_game.words import phrases
from lcr_game.words.rules import labels

_CLOCK_HEIGHT, _SCORE_HEIGHT = 54, 44
_ROUND = FRect(1578, 188, 246, 96)

Score = tuple[tuple[Guest, int], ...]  # the two of a match, and their wins


def _listed(
    heat: str, stake: str, named: list[str], room: FRect, *, is_large: bool
) -> lettering.Block:
    """The stake is left out where it would make the rest too small to read."""
    count = counted("{count} house rule", "{count} house rules", len(named))
    sizes = (48, 44, 40, 36) * is_large + (32,)
    wordings = ([heat, stake, *named], [heat, *named], [heat, count] * bool(named))
    tries = [(size, names) for names in wordings if any(names) for size in sizes]
    for size, names in tries:
        lines = tuple(
            line for name in filter(None, names) for line in text.wrap(name, size, room.w)
        )
        block = lettering.Block(lines, size)
        is_stranded = size > lettering.SMALLEST and any(len(line) < 3 for line in lines)
        if not is_stranded and block.width <= room.w and block.height <= room.h:
            return block
    return lettering.fit(heat or (count if named else stake), 32, room.w, room.h)


def draw_clock(painter: Painter, minutes: int) -> None:
    """`minutes` are those left, rounded up."""
    colours, box = painter.colours, FRect(RULES_CORNER.topleft, (RULES_CORNER.w, _CLOCK_HEIGHT))
    words = phrases.time_left(minutes)
    ink = colours.warning if minutes <= 2 else colours.text
    painter.card(box, colours.panel, 22, ink, 2)
    painter.words(words, box.inflate(-16, 0), 36, ink)


def draw_round(painter: Painter, words: str) -> None:
    """In large print the stake fills its corner, so this goes under the menu button."""
    block = lettering.fit(words, 40, _ROUND.w - 16, _ROUND.h)
    box = FRect(0, 0, block.width + 16, block.height + 8)
    box.topright = _ROUND.topright
    painter.card(box, painter.colours.panel, 22, painter.colours.edge, 2)
    painter.block(block, box, painter.colours.accent)


def _draw_score(painter: Painter, score: Score) -> None:
    colours, box = painter.colours, FRect(RULES_CORNER.topleft, (RULES_CORNER.w, _SCORE_HEIGHT))
    painter.card(box, colours.panel, 22, colours.edge, 2)
    for (guest, _wins), x in zip(score, (box.x + 26, box.right - 26), strict=True):
        painter.avatar(guest, (x, box.centery), 52)
    painter.text(" – ".join(str(wins) for _guest, wins in score), box.center, 40)


def draw_rules(
    painter: Painter,
    middle: Middle | None,
    rules: Rules,
    arrows: bool,
    heat: str = "",
    stake: str = "",
    has_clock: bool = False,
    score: Score = (),
) -> None:
    colours, named = painter.colours, labels(rules)
    top = (_CLOCK_HEIGHT + 6) * has_clock
    room = FRect(RULES_CORNER.x, RULES_CORNER.y + top, RULES_CORNER.w, RULES_CORNER.h - top)
    if len(score) == 2:
        _draw_score(painter, score)
        room.y, room.h = room.y + _SCORE_HEIGHT, 122  # Three lines still fit.
    if named or heat or stake:
        block = _listed(heat, stake, named, room.inflate(-20, -12), is_large=painter.is_large)
        box = FRect(room.topleft, (block.width + 20, block.height + 12))
        painter.card(box, colours.panel, 22, colours.edge, 2)
        painter.block(block, box, colours.accent)
    if rules.pips and middle:
        corner = middle.key_box
        die = Die.for_rules(rules)
        sides = [side for face in Face if face != Face.DOT for side in die.sides_showing(face)]
        width = min(corner.w, 50 * len(sides) + 16)
        outward = round(2 * corner.centerx / WIDTH) / 2  # It keeps to its own side of the screen.
        card = FRect(corner.x + outward * (corner.w - width), corner.y, width, corner.h)
        painter.card(card, colours.panel, 20, colours.edge, 2)
        for side, box in zip(sides, columns(card.inflate(-16, 0), len(sides), 0), strict=True):
            painter.die(die, side, (box.centerx, box.y + 28), min(36, box.w - 8))
            if arrows:
                painter.mark(die.faces[side], (box.centerx, box.y + 70), 32)
            else:
                painter.text(die.faces[side], (box.centerx, box.y + 70), 32)


def draw_count(painter: Painter, middle: Middle, holders: int) -> None:
    colours = painter.colours
    painter.card(middle.count_box, colours.panel, 32, colours.accent)
    words = counted("{count} has chips", "{count} have chips", holders)
    painter.words(words, middle.count_box.inflate(-24, 0), 48, colours.accent)
