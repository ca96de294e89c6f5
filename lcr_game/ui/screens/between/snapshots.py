"""A game's moments and fallen records, each a little picture with its words."""

from collections.abc import Sequence

from pygame import FRect, Vector2

from lcr_game.engine import Face
from lcr_game.party.people.guests import Guest
from lcr_game.party.scores.moments import Highlight, HighlightKind
from lcr_game.party.scores.news import FallenRecord
from lcr_game.ui.render.art.poses import Mood, Pose
from lcr_game.ui.render.art.shapes import blend
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import box_at, rows
from lcr_game.ui.render.text_styles import TextStyle
from lcr_game.ui.theatre.actor import Actor, Spot
from lcr_game.ui.widgets import depth
from lcr_game.words import moments

LEFT, _WIDTH, _HEIGHT, _PITCH, _MIDDLE_Y = 804, 1020, 252, 284, 590
_PICTURE_WIDTH, _BESIDE_LARGE_PRINT = 520, 220
_FIGURE = 200
_TOLD = TextStyle(52, 76)
_MOST_HANDS = 5
_TALLEST_STACK = 12
_SKIES = ("#2f7fd0", "#2a9d68", "#b04fb0")


def box_of(index: int, count: int) -> FRect:
    y = _MIDDLE_Y + _PITCH * (index - (count - 1) / 2)
    return box_at((LEFT + _WIDTH / 2, y), _WIDTH, _HEIGHT)


def draw_moment(
    moment: Highlight,
    cast: Sequence[Guest],
    has_arrows: bool,
    box: FRect,
    tint: int,
    painter: Painter,
) -> None:
    """`cast` is the guests of `moment.who`."""
    picture, words = _draw_frame(painter, box, _SKIES[tint % len(_SKIES)])
    painter.words(moments.told(moment, {guest.id: guest for guest in cast}), words, _TOLD)
    if painter.is_large:
        _draw_faces(painter, cast, picture)
    elif moment.kind == HighlightKind.JOURNEY:
        _draw_journey(painter, cast, picture)
    elif len(cast) > 1:
        _draw_pair(painter, moment, cast, has_arrows, picture)
    else:
        _draw_alone(painter, moment, cast[0], has_arrows, picture)


def draw_record(fallen: FallenRecord, holder: Guest, box: FRect, painter: Painter) -> None:
    colours = painter.colours
    picture, words = _draw_frame(painter, box, "#d9920f")
    painter.card(box, None, 32, colours.accent, 6)
    if painter.is_large:
        _draw_faces(painter, [holder], picture)
    else:
        _stand(painter, holder, picture, -110, Mood.CHEERING)
        painter.picture("art/trophy", (picture.centerx + 120, picture.centery), 170)
    title, mark, was = moments.record(fallen)
    lines = rows(words, 4, 0)
    painter.words(title, lines[0], 40)
    painter.words(mark, lines[1], 48, colours.accent)
    painter.words(holder.name, lines[2], 40)
    painter.words(was, lines[3], 32, colours.soft_text)


def _draw_frame(painter: Painter, box: FRect, sky: str) -> tuple[FRect, FRect]:
    """Returns the room for the picture, and for the words."""
    colours, is_plain = painter.colours, painter.theme.is_plain
    depth.board(painter, box)
    width = _BESIDE_LARGE_PRINT if painter.is_large else _PICTURE_WIDTH
    picture = FRect(box.x + 16, box.y + 16, width, box.h - 32)
    fill = colours.raised if is_plain else blend(sky, colours.panel, 0.25)
    painter.card(picture, fill, 20, colours.text, 4)
    if not is_plain:
        painter.glow(picture.center, picture.h, "#ffffff", 0.5)
    return picture, FRect(picture.right + 20, picture.y, box.right - picture.right - 40, picture.h)


def _stand(
    painter: Painter, guest: Guest, picture: FRect, aside: float, mood: Mood = Mood.PLEASED
) -> None:
    """The picture's lower edge hides the waist."""
    pose = Pose(mood, (1 if aside < 0 else -1, 0))
    Actor(guest, Spot(picture.centerx + aside, picture.bottom - 4, _FIGURE), pose).draw(painter)


def _draw_faces(painter: Painter, cast: Sequence[Guest], picture: FRect) -> None:
    """All the picture that large print leaves room for: the first and the last."""
    faces = list(dict.fromkeys([cast[0], cast[-1]]))
    for index, guest in enumerate(faces):
        aside = 76 * (index - (len(faces) - 1) / 2)
        at = Vector2(picture.center) + (aside, aside)
        painter.avatar(guest, at, 120 if faces[1:] else 184, Mood.PLEASED)


def _draw_journey(painter: Painter, hands: Sequence[Guest], picture: FRect) -> None:
    shown = hands[:_MOST_HANDS]
    pitch = (picture.w - 20) / len(shown)
    for index, guest in enumerate(shown):
        x = picture.x + 10 + pitch * (index + 0.5)
        painter.avatar(guest, (x, picture.bottom - 70), pitch - 6, Mood.PLEASED)
        if index < len(shown) - 1:
            painter.icon("arrow", (x, picture.y + 54), 56, painter.colours.text)
        else:
            painter.chip((x, picture.y + 54), 80)


def _draw_pair(
    painter: Painter, moment: Highlight, cast: Sequence[Guest], has_arrows: bool, picture: FRect
) -> None:
    colours, middle = painter.colours, Vector2(picture.center)
    left, right = reversed(cast) if moment.kind == HighlightKind.COMEBACK else cast
    if moment.kind == HighlightKind.DUEL:
        _stand(painter, left, picture, -160, Mood.THROWING)
        _stand(painter, right, picture, 160, Mood.THROWING)
        painter.small_pot(middle + (0, 50), 130)
        painter.icon("dice", middle - (0, 48), 80, colours.text)
    elif moment.face:
        if left != right:
            _stand(painter, left, picture, -165, Mood.THROWING)
        _stand(painter, right, picture, 165 if left != right else 110, Mood.CHEERING)
        painter.face(moment.face, has_arrows, middle - (110 * (left == right), 0), 104, 10)
    else:
        _stand(painter, left, picture, -160)
        _stand(painter, right, picture, 160, Mood.CHEERING)
        chips = (
            1 if moment.kind == HighlightKind.COMEBACK else min(moment.count, _TALLEST_STACK // 2)
        )
        painter.small_stack(middle - (0, 30), 90, chips)
        painter.icon("arrow", middle + (0, 62), 72, colours.text)


def _draw_alone(
    painter: Painter, moment: Highlight, guest: Guest, has_arrows: bool, picture: FRect
) -> None:
    at = Vector2(picture.centerx + 105, picture.centery)
    is_tense = moment.kind == HighlightKind.LAST_CHIP
    _stand(painter, guest, picture, -145, Mood.ANXIOUS if is_tense else Mood.CHEERING)
    match moment.kind:
        case HighlightKind.TOWER:
            painter.small_stack(at - (60, 0), 90, min(moment.count, _TALLEST_STACK))
            painter.headline(str(moment.count), box_at(at + (65, 0), 140, 130), 110)
        case HighlightKind.LAST_CHIP:
            painter.chip(at - (66, -10), 104)
            painter.face(Face.DOT, has_arrows, at + (66, 0), 90, 10)
        case HighlightKind.THREE_DOTS:
            for aside, down, twist in ((-92, 36, -10), (0, -38, 0), (88, 36, 10)):
                painter.face(Face.DOT, has_arrows, at + (aside, down), 72, twist)
        case HighlightKind.RETURNS:
            painter.icon("replay", at - (60, 0), 120, painter.colours.text)
            painter.headline(str(moment.count), box_at(at + (65, 0), 140, 130), 110)
        case HighlightKind.JACKPOT:
            painter.small_pot(at, 230)
