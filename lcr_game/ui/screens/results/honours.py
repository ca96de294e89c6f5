"""The podium and the awards."""

from typing import NamedTuple

from pygame import FRect

from lcr_game.base import formats
from lcr_game.base.language import _, entry
from lcr_game.party.games.evening import Evening
from lcr_game.party.people.guests import Guest
from lcr_game.party.scores import ledger
from lcr_game.party.scores.awards import Award
from lcr_game.party.scores.ledger import Standing
from lcr_game.ui.render import lettering, text
from lcr_game.ui.render.art.figures import Mood, Pose
from lcr_game.ui.render.easing import hump, overshoot, progress
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import box_at, columns
from lcr_game.ui.screens.results.reveal import Reveal
from lcr_game.ui.widgets import depth
from lcr_game.words import honours as words
from lcr_game.words import phrases, prizes

MEDALS = {1: "#ffd24a", 2: "#d5dbe8", 3: "#e6a46c"}
_STEP_HEIGHTS = {1: 300, 2: 268, 3: 240}
_PLACES = {1: entry("1st"), 2: entry("2nd"), 3: entry("3rd")}
ON_MEDAL = "#2a1c05"


class Honoured(NamedTuple):
    guest: Guest
    place: int
    caption: str


def on_podium(evening: Evening) -> list[Honoured]:
    return [
        Honoured(row.guest, row.rank, prizes.won(row.prizes) or phrases.wins(row.wins))
        for row in ledger.podium(evening)
    ]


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
    size = min(
        (lettering.fit(w.guest.name, 44, box.w / 3 - 36, 80).size for w in winners), default=44
    )
    for rank, (standing, step) in reversed(list(enumerate(zip(winners, steps, strict=True)))):
        since = reveal.since_named(rank)
        depth.spotlight(painter, step.midtop, step.w * 1.1, 620, progress(since, -0.4, 0.4))
        depth.plinth(painter, step, MEDALS[standing.place])
        _draw_winner(painter, standing, step, since, reveal)
        shown, y = progress(since, 0.1, 0.25), step.centery - 4
        painter.text(_(_PLACES[standing.place]), (step.centerx, y - 58), 52, ON_MEDAL)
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


def draw_everyone_else(painter: Painter, table: list[Standing], box: FRect, reveal: Reveal) -> None:
    """Below the podium: any who tie with those on it or, if none do, the crowd."""
    opacity = progress(reveal.since_named(0), 0.3, 0.4)  # sooner would give the winner away
    tied = [row.guest for row in table[3:] if row.wins and row.rank <= 3]
    above = [row.guest for row in table[:3]]
    crowd = tied or [row.guest for row in table if row.guest not in above]
    pitch, caption = box.h * 0.8, ""
    if tied:
        also, place = _("Also {place}: {names}"), _(_PLACES[table[3].rank])
        caption = also.format(place=place, names=formats.listed([guest.name for guest in tied]))
        if text.width(caption, 34) + 16 + pitch * len(tied) > box.w:
            caption = also.format(place=place, names="").strip()
    lead = text.width(caption, 34) + 16 if caption else 0
    crowd = crowd[: int((box.w - lead) / pitch)]
    left = box.centerx - (lead + pitch * len(crowd)) / 2
    if caption:
        room = FRect(left - 8, box.y, lead, box.h)
        painter.headline(caption, room, 34, painter.colours.text, opacity)
    for index, guest in enumerate(crowd):
        foot = (left + lead + pitch * (index + 0.5), box.bottom)
        pose = Pose(
            Mood.CHEERING if tied else Mood.APPLAUDING, (0, -1), beat=(reveal.beat + index) % 2
        )
        painter.figure(guest, foot, box.h, pose, opacity)


def draw_award(painter: Painter, award: Award, box: FRect, opacity: float = 1) -> None:
    colours = painter.colours
    title, detail = words.headline(award)
    if opacity == 1:
        depth.slab(painter, box, lip=7)
    painter.card(box, None if opacity == 1 else colours.raised, 24, colours.edge, 2, opacity)
    painter.picture(f"art/award-{award.feat}", (box.x + 78, box.centery), 124, opacity)
    line = FRect(box.x + 156, box.centery - 70, box.w - 170, 42)
    painter.words(title, line, 34, colours.soft_text, "left", opacity)
    holders = formats.listed([guest.name for guest in award.holders])
    painter.words(holders, line.move(0, 46), 46, colours.accent, "left", opacity)
    painter.words(detail, line.move(0, 94), 32, None, "left", opacity)


def draw_personal_award(
    painter: Painter, award: Award, box: FRect, inks: tuple[str, str, str]
) -> None:
    """`inks` are those of the name, the award and what earned it."""
    (guest,), (title, detail) = award.holders, words.personal(award)
    height = min(box.h - 16, box.w * 0.42)
    painter.figure(
        guest,
        (box.x + 12 + 0.42 * height, box.centery + height / 2),
        round(height),
        Pose(Mood.PLEASED),
    )
    line = min(box.h / 3.2, 74)
    room = FRect(
        box.x + 0.84 * height + 22, box.centery - 1.5 * line, box.w - 0.84 * height - 30, line
    )
    for row, (text_line, ink, share) in enumerate(
        zip((guest.name, title, detail), inks, (0.8, 0.72, 0.56), strict=True)
    ):
        painter.words(
            text_line, room.move(0, row * line), max(32, round(line * share)), ink, "left"
        )
