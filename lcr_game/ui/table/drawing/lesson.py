"""Draws a lesson of the first game, in place of the top line: the die, words and a picture."""

from pygame import FRect, Vector2

from lcr_game.engine import Face
from lcr_game.party.people.guests import Guest
from lcr_game.ui.render import lettering
from lcr_game.ui.render.art.poses import Mood
from lcr_game.ui.render.dice import Die
from lcr_game.ui.render.easing import hump, mix, overshoot, progress, smooth
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import columns
from lcr_game.ui.render.text_styles import TextStyle
from lcr_game.ui.table.drawing.felt import BRIGHT_INKS
from lcr_game.ui.table.drawing.frame import Frame
from lcr_game.ui.table.show.cues import Lesson
from lcr_game.ui.table.world import duel
from lcr_game.words import showdown
from lcr_game.words.lessons import Point

_CARD, _LARGE_CARD = FRect(344, 40, 1232, 132), FRect(344, 46, 1290, 202)
_WORDS, _RADIUS, _BORDER = TextStyle(72, 80), 30, 8
_SETS_OUT, _PASSING, _ROUND = 0.3, 0.75, 1.25
# A picture that is any larger leaves the words too little room.
_MOST_UNIT, _UNIT_OF_THREE = 132, 106


def draw_lesson(frame: Frame, lesson: Lesson) -> None:
    painter, age = frame.painter, frame.now - lesson.start
    sprung = mix(0.9, 1, overshoot(frame.glide(progress(age, 0, 0.25))))
    passed = smooth(progress(age % _ROUND, _SETS_OUT, _PASSING))
    with (
        painter.faded(frame.script.teaching(frame.now)),
        painter.scaled((sprung, sprung), _inside(painter).midtop),
    ):
        is_leftward = _is_leftward(frame, lesson.point)
        draw_card(frame, lesson.point, is_leftward, 0.5 if frame.is_calm else passed)


def _is_leftward(frame: Frame, point: Point) -> bool:
    """The picture's chip goes the way that the real one does, in whichever view is on show."""
    script, state = frame.script, frame.script.move.before
    if point.face not in (Face.LEFT, Face.RIGHT):
        return False
    if showdown.is_due(state):
        marks = duel.gallery(state) | duel.rivals(state, frame.guests.on_the_right)
        return marks[point.others[0]].foot.x < marks[point.player].foot.x
    if frame.interest:
        left, right = state.left_of(point.player), state.right_of(point.player)
        return (script.x_of(left) <= script.x_of(right)) == (point.others[0] == left)
    return script.facing(point.player, point.others[0]) < 0


def draw_card(frame: Frame, point: Point, is_leftward: bool, passed: float = 0.5) -> None:
    """The chip in its picture has `passed` so much of its way."""
    painter = frame.painter
    guests = tuple(frame.guests[who] for who in (point.player, *point.others))
    painter.reuse(
        _draw_all_but_the_chips, point, guests, frame.die, is_leftward, frame.moment.caption
    )
    well, unit = _picture_well(painter, point)
    for start, end in _ways(point, well, unit, is_leftward):
        hop = frame.stir(0.2 * unit * hump(passed))
        painter.chip(start.lerp(end, passed) - (0, hop), 0.5 * unit, 0.8)


def _inside(painter: Painter) -> FRect:
    return (_LARGE_CARD if painter.is_large else _CARD).inflate(-2 * _BORDER, -2 * _BORDER)


def _picture_well(painter: Painter, point: Point) -> tuple[FRect, float]:
    """It comes with the size of a face in it."""
    inside = _inside(painter)
    unit = min(inside.h - 10, _MOST_UNIT if point.face else _UNIT_OF_THREE)
    width = unit * {None: 4.9, Face.DOT: 2.6, Face.WILD: 3.7}.get(point.face, 3.3)
    return FRect(inside.right - width, inside.y, width, inside.h), unit


def _ways(
    point: Point, well: FRect, unit: float, is_leftward: bool
) -> list[tuple[Vector2, Vector2]]:
    left, right = Vector2(well.midleft) + (1.2 * unit, 0), Vector2(well.midright) - (1.2 * unit, 0)
    rise, aside = Vector2(0, -0.16 * unit), Vector2(0.62 * unit, 0)
    ways = {
        None: [(left, well.center - aside), (right, well.center + aside)],
        Face.WILD: [(left + (0.4 * unit, 0), right)],
        Face.DOT: [(left + (0.2 * unit, 0.2 * unit),) * 2],
    }
    across = [(right, left) if is_leftward else (left, right)]
    return [(start + rise, end + rise) for start, end in ways.get(point.face, across)]


def _draw_all_but_the_chips(
    painter: Painter,
    point: Point,
    guests: tuple[Guest, ...],
    die: Die,
    is_leftward: bool,
    caption: str,
) -> None:
    colours, inside = painter.colours, _inside(painter)
    well, unit = _picture_well(painter, point)
    painter.card(inside.inflate(2 * _BORDER, 2 * _BORDER), colours.text, _RADIUS, colours.panel)
    painter.card(well, colours.panel, _RADIUS - _BORDER)
    _draw_picture(painter, point, guests, is_leftward)
    is_turned = is_leftward != (point.face == Face.LEFT)
    left = _draw_dice(painter, die, point.face, unit, is_turned) if point.face else inside.x
    room = FRect(left + 16, inside.y + 6, well.x - left - 32, inside.h - 8)
    first, *rest = point.sentences
    if rest:
        under = FRect(room.x, room.y + 0.58 * room.h, room.w, 0.42 * room.h)
        painter.words(rest[0], under, 44, colours.panel)
        room.h -= under.h
    block = lettering.fit(caption or first, painter.size_of(_WORDS), room.w, room.h)
    painter.block(block, room, colours.panel)


def _draw_dice(painter: Painter, die: Die, face: Face, unit: float, is_turned: bool) -> float:
    """Every number that means the same is shown. It returns their right edge."""
    sides, inside = die.sides_showing(face)[: None if die.has_pips else 1], _inside(painter)
    edge = unit * (0.8 if len(sides) == 1 else 0.68)
    well = FRect(inside.topleft, (1.14 * edge * len(sides) + 28, inside.h))
    painter.card(well, painter.colours.panel, _RADIUS - _BORDER)
    for side, box in zip(sides, columns(well.inflate(-28, 0), len(sides), 0), strict=True):
        painter.die(die, side, box.center, round(edge), 180 * (is_turned and die.shows_arrow(side)))
    return well.right


def _draw_picture(
    painter: Painter, point: Point, guests: tuple[Guest, ...], is_leftward: bool
) -> None:
    well, unit = _picture_well(painter, point)
    (player, *others), go = guests, painter.colours.go
    left, right = Vector2(well.midleft) + (0.6 * unit, 0), Vector2(well.midright) - (0.6 * unit, 0)
    left, right = (right, left) if is_leftward else (left, right)
    places = {None: Vector2(well.center), Face.WILD: right}
    painter.avatar(player, places.get(point.face, left), unit, Mood.PLEASED)
    if point.face == Face.DOT:
        painter.icon("check", right + (0.06 * unit, 0), 0.8 * unit, go)
        return
    if point.face == Face.CENTER:
        painter.small_pot(right, unit)
    elif point.face == Face.WILD:
        for number, other in enumerate(others):
            at = left + unit * Vector2(0.36 * number - 0.18, 0.17 * (-1) ** number)
            painter.avatar(other, at, 0.66 * unit)
    else:
        ends = [right] if point.face else [left, right]
        for other, at in zip(others, ends, strict=False):
            painter.avatar(other, at, unit, Mood.PLEASED)
    for start, end in _ways(point, well, unit, is_leftward):
        start, end = start + (0, 0.42 * unit), end + (0, 0.42 * unit)
        back = (start - end).normalize() * 0.17 * unit
        head = [end + back.rotate(50), end, end + back.rotate(-50)]
        for line in ([start, end], head):
            painter.polyline([*line], BRIGHT_INKS[point.face] if point.face else go, 0.09 * unit)
