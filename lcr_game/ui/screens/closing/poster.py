"""An evening as one picture for the fridge: the party, its champion, and each game's winner."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pygame import FRect

from lcr_game.base import formats
from lcr_game.party.games.evening import Evening
from lcr_game.party.people.guests import Guest
from lcr_game.party.scores import ledger
from lcr_game.ui.render.art.poses import Mood
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import MIDDLE_X, WIDTH, Stage, box_at, columns
from lcr_game.ui.screens.results.podium import MEDALS, ON_MEDAL
from lcr_game.ui.theatre.actor import Actor, Spot
from lcr_game.ui.theatre.performance import STILL_ROOM, pose_in
from lcr_game.ui.widgets import depth
from lcr_game.words import honours, phrases

# The sheet is A4 on its side. It is as wide as the stage, and reaches past its top and bottom.
SHAPE = math.sqrt(2)
_SHEET = box_at((MIDDLE_X, 540), WIDTH, WIDTH / SHAPE)
_PHOTO = FRect(56, _SHEET.y + 230, WIDTH - 112, 830)
_WINNERS = FRect(56, _PHOTO.bottom + 30, WIDTH - 112, _SHEET.bottom - _PHOTO.bottom - 80)
_PAPER, _CARD, _GOLD, _RISER = "#fffaf0", "#f6ecd6", "#c8962c", "#5e3620"
_PANEL = "#7a4a2a"
_INK, _WARM_INK = "#22243a", "#8f4706"
_MOST_GAMES, _MOST_IN_A_ROW, _SMALLEST = 12, 6, 12
_MOODS = (Mood.CHEERING, Mood.PLEASED, Mood.APPLAUDING)


class Poster(NamedTuple):
    title: str
    reason: str
    day: str
    champions: tuple[Guest, ...]
    others: tuple[Guest, ...]  # They are in order of arrival, so that nobody is last.
    winners: tuple[tuple[str, Guest], ...]  # Each has the name of what they won.


def poster_of(evening: Evening) -> Poster:
    champions = tuple(row.guest for row in ledger.standings(evening) if row.is_champion)
    won = [(game, game.result.winner) for game in evening.games if game.result]
    if len(won) > _MOST_GAMES:
        won = [(game, who) for game, who in won if not game.start.heat]
    winners = [(honours.game_name(game, evening), who) for game, who in won]
    if len(winners) > _MOST_GAMES:
        wins = Counter(who for _game, who in won)
        winners = [(phrases.wins(count), who) for who, count in wins.most_common()]
    crowned, why = honours.proclamation(evening), honours.why_champion(evening)
    return Poster(
        evening.name or crowned,
        f"{crowned} {why}" if evening.name else why,
        formats.long_date(evening.day),
        champions,
        tuple(guest for guest in evening.guests.values() if guest not in champions),
        tuple((what, evening.guests[who]) for what, who in winners),
    )


def on_a_sheet(like: Painter, width: int) -> Painter:
    """It paints a sheet that is so many pixels wide."""
    return Painter(Stage((width, round(width / SHAPE))), like.theme, like.album)


def drawing(painter: Painter, poster: Poster) -> Iterator[None]:
    """It pauses after each part, so that it can be spread over frames."""
    painter.card(_SHEET, _PAPER, 4)
    painter.picture("art/logo", (206, _SHEET.y + 124), 300)
    _write(painter, poster.title, box_at((MIDDLE_X, _SHEET.y + 94), 1080, 116), 92, _INK)
    _write(painter, poster.reason, box_at((MIDDLE_X, _SHEET.y + 180), 1160, 60), 48, _WARM_INK)
    day = poster.day.replace(" ", "\N{NO-BREAK SPACE}", 1)  # The day stays with its month.
    _write(painter, day, box_at((1712, _SHEET.y + 124), 320, 130), 48, _INK)
    painter.card(_PHOTO.inflate(20, 20), _GOLD, 8)
    _draw_room(painter)
    yield
    middle = min(1100, 220 * (1 + len(poster.champions))) if poster.others else _PHOTO.w - 60
    floor = _PHOTO.inflate(-40, -50)
    side = (floor.w - middle) / 2 - 10
    others = poster.others
    half = math.ceil(len(others) / 2)
    centre = box_at(floor.center, middle, floor.h)
    if len(others) == 1:  # Two stand side by side.
        centre.right, floor.x, side = MIDDLE_X + middle + 10, MIDDLE_X - middle - 10, middle
    if len(poster.champions) == 1 and not painter.theme.is_plain:
        painter.picture("art/rays", (centre.centerx, centre.centery - 50), 700)
    for x, group in ((floor.x, others[:half]), (floor.right - side, others[half:])):
        yield from _draw_rows(painter, group, FRect(x, floor.y, side, floor.h), half)
    yield from _draw_rows(painter, poster.champions, centre, len(poster.champions), crowned=True)
    yield from _draw_winners(painter, poster.winners)


def _draw_room(painter: Painter) -> None:
    place = painter.stage.pixels_of(_PHOTO)
    room = Painter(Stage(place.size), painter.theme, painter.album)
    room.soft_backdrop()
    painter.sprites += [sprite.moved(*place.topleft) for sprite in room.sprites]


def _draw_rows(
    painter: Painter, guests: Sequence[Guest], box: FRect, places: int, *, crowned: bool = False
) -> Iterator[None]:
    """They stand on steps, as for a school photograph, as large as so many `places` allow."""
    if not guests:
        return
    down = max(
        range(1, places + 1),
        key=lambda rows: min(1.9 * box.w / math.ceil(places / rows), box.h / rows),
    )
    across = math.ceil(places / down)
    pitch = min(box.w / across, 440)
    rise = min(box.h / down, 1.9 * pitch, box.h if crowned else 540)
    step = rise * (0.27 if crowned else 0.2)
    height = round(min(1.3 * pitch, (rise - step) * (0.88 if crowned else 0.96)))
    for row in reversed(range(down)):
        standing = guests[row * across : (row + 1) * across]
        if not standing:
            continue
        front = FRect(0, box.bottom - row * rise - step, pitch * len(standing), step)
        front.centerx = box.centerx
        if crowned and places == 1:
            depth.plinth(painter, front, MEDALS[1])
        else:
            step_front = box_at(front.center, pitch * across, step)  # A short row has a whole step.
            if row:
                _draw_riser(painter, FRect(step_front.midleft, (step_front.w, rise)), across)
            painter.key_cap(step_front, MEDALS[1] if crowned else _CARD, 0.1 * step)
        for guest, place in zip(standing, columns(front, len(standing), 0), strict=True):
            mood = Mood.CHEERING if crowned else _MOODS[guests.index(guest) % len(_MOODS)]
            spot = Spot(place.centerx, front.y + 0.05 * step, height)
            Actor(guest, spot, pose_in(guest, mood, STILL_ROOM), crown=crowned).draw(painter)
            plate = place.inflate(-0.06 * place.w, -0.2 * step).move(0, 0.06 * step * crowned)
            _write(painter, guest.name, plate, 84 if crowned else 52, ON_MEDAL)
            yield


def _draw_riser(painter: Painter, box: FRect, panels: int) -> None:
    """It is panelled wood, and reaches down to the step in front."""
    gap = 0.07 * box.w / panels
    painter.card(box.inflate(-gap, 0), _RISER, 4)
    for panel in columns(box.inflate(-3 * gap, -0.34 * box.h), panels, gap):
        painter.card(panel, _PANEL, gap, _GOLD, 2)


def _draw_winners(painter: Painter, winners: Sequence[tuple[str, Guest]]) -> Iterator[None]:
    down = min(3, math.ceil(len(winners) / _MOST_IN_A_ROW))
    across = math.ceil(len(winners) / down)
    width, height = min(600, (_WINNERS.w + 14) / across), (_WINNERS.h + 14) / down
    for index, (what, guest) in enumerate(winners):
        row, column = divmod(index, across)
        left = MIDDLE_X + width * (column - min(across, len(winners) - row * across) / 2)
        card = FRect(left + 7, _WINNERS.y + row * height, width - 14, height - 14)
        painter.card(card, _CARD, 24, _GOLD, 3)
        face = min(card.h - 20, 0.32 * card.w)
        painter.avatar(guest, (card.x + 12 + face / 2, card.centery), face, Mood.PLEASED)
        line = FRect(card.x + face + 22, 0, card.w - face - 32, min(80, 0.44 * card.h))
        _write(painter, what, line.move(0, card.centery - line.h), 48, _WARM_INK)
        _write(painter, guest.name, line.move(0, card.centery), 64, _INK)
        yield


def _write(painter: Painter, words: str, box: FRect, size: int, ink: str) -> None:
    """Paper is read from close by, so words shrink a long way before they are cut."""
    size = max(_SMALLEST, min(size, int(0.9 * box.h)))
    painter.block(painter.fit(words, size, box.w, box.h, _SMALLEST), box, ink)
