"""What the standings say above the thrones: the plan, and who can still win."""

from collections.abc import Mapping, Sequence
from itertools import accumulate

from pygame import FRect

from lcr_game.base import formats
from lcr_game.base.language import _, counted
from lcr_game.party.people.guests import Guest
from lcr_game.party.shown import Shown
from lcr_game.ui.render import lettering, text
from lcr_game.ui.render.art.poses import Mood
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import MIDDLE_X, box_at
from lcr_game.ui.render.text_styles import TextStyle
from lcr_game.ui.widgets import depth
from lcr_game.words import plan
from lcr_game.words.outlook import Contenders, Outlook
from lcr_game.words.short_names import short_names

_STRIP, _ICON = FRect(96, 160, 1728, 52), 60
BOARD, _HEADING, _NAME_LINE = FRect(96, 220, 1728, 234), 54, 40
LEAST = TextStyle(32, 40)
_MOST_NAMED = 16
_TIGHTEST = 0.55  # Faces overlap no closer than this share of their width.

Sign = tuple[str, str]  # an icon and its words


def signs_of(shown: Shown, *, has_stars: bool) -> tuple[Sign, ...]:
    progress = shown.progress
    signs = [("dice", plan.next_up(progress))]
    if progress.is_final:
        signs.append(("star", _("Its stars count double")))
    elif progress.has_final:
        signs.append(("star", _("Double stars in the last game")))
    if progress.wins_needed:
        signs.append(("crown", plan.first_to(progress.wins_needed)))
    else:
        most = _("Most stars takes the crown") if has_stars else _("Most wins takes the crown")
        signs.append(("crown", most))
    return tuple(sign for sign in signs if sign[1])


def _width_of(signs: Sequence[Sign], size: int) -> float:
    return sum(_ICON + text.width(words, size) + 30 for _icon, words in signs)


def draw_signs(painter: Painter, signs: tuple[Sign, ...]) -> None:
    """Where they are too wordy, the one about the final is left out."""
    colours, sizes = painter.colours, (44, 40) * painter.is_large + (36, lettering.SMALLEST)
    tries = [(some, size) for some in (signs, signs[::2], signs[-1:]) for size in sizes]
    signs, size = next(
        (some, size) for some, size in tries if _width_of(some, size) <= _STRIP.w - 20
    )
    widths = [_width_of([sign], size) for sign in signs]
    box = box_at(_STRIP.center, sum(widths) + 20, _STRIP.h)
    painter.card(box, colours.panel, 26, colours.edge, 2)
    x = box.x + 20
    for (icon, words), width in zip(signs, widths, strict=True):
        painter.icon(icon, (x + 24, box.centery), 40, colours.accent)
        painter.text(words, (x + _ICON - 4, box.centery), size, colours.text, "left")
        x += width


def draw_board(painter: Painter, outlook: Outlook, cast: tuple[Guest, ...]) -> None:
    guests, groups = {guest.id: guest for guest in cast}, outlook.groups
    short = dict(zip(guests, short_names(tuple(guest.name for guest in cast)), strict=True))
    heading = painter.fit(outlook.heading, 48, BOARD.w - 48, _HEADING)
    wanted = sum(max(700 * bool(words), 280 * len(members)) for members, words, _short in groups)
    board = box_at(BOARD.center, min(BOARD.w, max(heading.width + 120, wanted)), BOARD.h)
    depth.board(painter, board)
    painter.block(heading, box_at((MIDDLE_X, board.y + 34), 0, 0), painter.colours.accent)
    body = FRect(board.x + 16, board.y + _HEADING + 8, board.w - 32, board.h - _HEADING - 18)
    for group, box in zip(groups, _shared_out(body, groups), strict=True):
        if group.words:
            _draw_need(painter, group, box, guests, short)
        else:
            _draw_roll_call(painter, [guests[who] for who in group.guests], box, short)


def _shared_out(body: FRect, groups: Sequence[Contenders]) -> list[FRect]:
    """A group with more to say has more of the width."""
    shares = [50 + min(60, max(len(group.words), 8 * len(group.guests))) for group in groups]
    unit = (body.w + 10) / sum(shares)
    lefts = accumulate((share * unit for share in shares), initial=body.x)
    return [FRect(x, body.y, n * unit - 10, body.h) for x, n in zip(lefts, shares, strict=False)]


def _draw_need(
    painter: Painter,
    group: Contenders,
    box: FRect,
    guests: Mapping[str, Guest],
    short: dict[str, str],
) -> None:
    colours = painter.colours
    painter.card(box, colours.raised, 20)
    two_lines = 2.3 * painter.size_of(LEAST) + 2
    top = FRect(box.x + 10, box.y + 4, box.w - 20, box.h - two_lines - 8)
    members = [guests[who] for who in group.guests]
    del members[1 if painter.is_large and box.w < 600 else 3 :]
    faces = 64 + 36 * (len(members) - 1)
    block = _listed(painter, [short[who] for who in group.guests], top.w - faces - 10, top.h)
    left = top.centerx - (faces + 10 + block.width) / 2
    for index, guest in reversed([*enumerate(members)]):
        painter.avatar(guest, (left + 32 + 36 * index, top.centery), 64, Mood.PLEASED)
    painter.block(block, FRect(left + faces + 10, top.y, block.width, top.h), colours.text, "left")
    room = FRect(top.x, top.bottom, top.w, two_lines)
    need = painter.fit(group.words, 44, room.w, room.h)
    need = need if _is_legible(painter, need) else painter.fit(group.in_short, 44, room.w, room.h)
    painter.block(need, room, colours.accent)


def _is_legible(painter: Painter, block: lettering.Block) -> bool:
    return block.whole and block.size >= painter.size_of(LEAST)


def _listed(painter: Painter, names: list[str], width: float, height: float) -> lettering.Block:
    """It has as many of the names as can be read."""
    tied = [name.replace(" ", "\N{NO-BREAK SPACE}") for name in names]
    for most in range(min(len(names), _MOST_NAMED), -1, -1):
        if _is_legible(painter, block := painter.fit(_named(tied, most), 44, width, height)):
            break
    return block


def _named(names: list[str], most: int) -> str:
    if most == len(names):
        return formats.listed(names)
    if not most:
        return counted("{count} guest", "{count} guests", len(names))
    more = counted("and {count} more", "and {count} more", len(names) - most)
    return f"{', '.join(names[:most])} {more}"


def _draw_roll_call(
    painter: Painter, guests: list[Guest], box: FRect, short: dict[str, str]
) -> None:
    """Each has a name under them, or else the names are listed. A crowd has only faces."""
    names = [short[guest.id] for guest in guests]
    needs = [max(84, text.width(name, painter.size_of(LEAST)) + 14) for name in names]
    if (spare := (box.w - sum(needs)) / len(guests)) >= 0:
        x, size = box.x, min(108, round(min(needs) + spare - 4))
        for guest, name, need in zip(guests, names, needs, strict=True):
            painter.avatar(guest, (x + (need + spare) / 2, box.y + 56), size, Mood.PLEASED)
            room = FRect(x + 4, box.bottom - _NAME_LINE - 6, need + spare - 8, _NAME_LINE + 6)
            painter.words(name, room, 34, painter.colours.text)
            x += need + spare
        return
    rows = [guests[::2], guests[1::2]]
    if len(guests) <= _MOST_NAMED:
        rows, room = [guests], FRect(box.x, box.centery, box.w, box.h / 2)
        painter.block(_listed(painter, names, *room.size), room, painter.colours.text)
    pitch = min(120, (box.w - 40) / len(rows[0]))
    size = round(min(box.h / 2 - 4, pitch / _TIGHTEST))
    for tier, row in enumerate(rows):
        for index, guest in enumerate(row):
            x = box.centerx + pitch * (index - (len(row) - 1) / 2)
            painter.avatar(guest, (x, box.y + box.h * (tier + 0.5) / 2), size, Mood.PLEASED)
