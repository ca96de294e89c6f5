"""The podium of one game."""

from typing import NamedTuple

from pygame import FRect

from lcr_game.base.language import _, entry
from lcr_game.party.people.guests import Guest
from lcr_game.ui.render import lettering
from lcr_game.ui.render.art.figures import Mood, Pose
from lcr_game.ui.render.easing import hump, overshoot, progress
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import box_at, columns
from lcr_game.ui.screens.results.reveal import Reveal
from lcr_game.ui.widgets import depth

MEDALS = {1: "#ffd24a", 2: "#d5dbe8", 3: "#e6a46c"}
_STEP_HEIGHTS = {1: 300, 2: 268, 3: 240}
PLACES = {1: entry("1st"), 2: entry("2nd"), 3: entry("3rd")}
ON_MEDAL = "#2a1c05"


class Honoured(NamedTuple):
    guest: Guest
    place: int
    caption: str


def _steps(winners: list[Honoured], box: FRect) -> list[FRect]:
    """Equals stand equally high."""
    left, middle, right = columns(box, 3, 10)
    places = [middle, left, right]
    if len(winners) == 2:
        places = columns(box.inflate(-box.w / 3, 0), 2, 10)
    heights = [_STEP_HEIGHTS[standing.place] for standing in winners]
    return [
        FRect(column.x, box.bottom - height, column.w, height)
        for column, height in zip(places, heights, strict=False)
    ]


def draw_podium(painter: Painter, winners: list[Honoured], box: FRect, reveal: Reveal) -> None:
    steps = _steps(winners, box)
    largest = 64 if painter.is_large else 44
    size = min(
        (lettering.fit(w.guest.name, largest, box.w / 3 - 36, 80).size for w in winners), default=44
    )
    for rank, (standing, step) in reversed(list(enumerate(zip(winners, steps, strict=True)))):
        since = reveal.since_named(rank)
        depth.spotlight(painter, step.midtop, step.w * 1.1, 620, progress(since, -0.4, 0.4))
        depth.plinth(painter, step, MEDALS[standing.place])
        _draw_winner(painter, standing, step, since, reveal)
        shown, y = progress(since, 0.1, 0.25), step.centery - 4
        painter.text(_(PLACES[standing.place]), (step.centerx, y - 58), 52, ON_MEDAL)
        name = box_at((step.centerx, y + 4), box.w / 3 - 36, 80)
        painter.words(standing.guest.name, name, size, ON_MEDAL, opacity=shown)
        caption = FRect(name.x, y + 40, name.w, min(80, step.bottom - y - 44))
        painter.words(standing.caption, caption, 32, ON_MEDAL, opacity=shown)


def _draw_winner(
    painter: Painter, standing: Honoured, step: FRect, since: float, reveal: Reveal
) -> None:
    is_first = standing.place == 1
    height = 290 if is_first else 250
    arrival, crowned = progress(since, 0, 0.45), progress(since, 0.5, 0.35)
    if not arrival:
        return
    lift, zoom, opacity, drop = 0.0, 1.0, arrival, 0.0
    if reveal.moves:
        lift = 60 * hump(arrival) + 16 * hump(reveal.hop) * is_first * crowned
        zoom, opacity, drop = overshoot(arrival), 1, 50 * (1 - overshoot(crowned))
    claps = not is_first and reveal.since_named(0) > 0
    pose = Pose(Mood.APPLAUDING if claps else Mood.CHEERING, beat=reveal.beat)
    x, y = step.centerx, step.y + (0 if painter.theme.is_plain else 10)
    depth.shadow(painter, (x, y - 8), height * 0.8, arrival)
    painter.figure(standing.guest, (x, y - lift), height, pose, opacity, zoom)
    if is_first:
        painter.picture("art/crown", (x, y - lift - height - drop - 4), 104, crowned)
