"""The finalists on their thrones, for the offer of a grand final and for its entrance."""

from collections.abc import Sequence

from lcr_game.party.scores.ledger import Standing
from lcr_game.party.shown import Shown
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import MIDDLE_X, box_at
from lcr_game.ui.screens.closing import cast
from lcr_game.ui.screens.closing.cast import Spot
from lcr_game.ui.screens.results.honours import MEDALS, ON_MEDAL
from lcr_game.ui.theatre import furniture
from lcr_game.ui.widgets import depth

_PITCH, _FOOT, _HEIGHT = 424, 620, 310


def on_thrones(shown: Shown, players: Sequence[str]) -> list[tuple[Standing, Spot]]:
    rows = {row.guest.id: row for row in shown.standings}
    return [
        (
            rows.get(who) or Standing(shown.guests[who], 0, 0, 0),
            Spot(MIDDLE_X + _PITCH * (index - (len(players) - 1) / 2), _FOOT, _HEIGHT),
        )
        for index, who in enumerate(players)
    ]


def draw_throne(painter: Painter, at: Spot, light: float) -> None:
    depth.spotlight(painter, (at.x, at.y + 90), _PITCH, at.y + 90, light)
    depth.plinth(painter, box_at((at.x, at.y + 140), _PITCH - 20, 150), MEDALS[1])
    furniture.draw_throne(painter, at.foot, at.height)


def draw_name(painter: Painter, row: Standing, at: Spot, opacity: float = 1) -> None:
    """On the front of the throne's plinth."""
    name = box_at((at.x - 44 * bool(row.stars), at.y + 150), 250 if row.stars else 350, 84)
    size, stars = 56, box_at((at.x + 138, at.y + 148), 0, 44)
    if painter.is_large:  # the stars go under the name
        name = box_at((at.x, at.y + (116 if row.stars else 146)), 370, 76)
        size, stars = 72, box_at((at.x, at.y + 182), 0, 48)
    painter.words(row.guest.name, name, size, ON_MEDAL, opacity=opacity)
    if row.stars:
        cast.draw_stars(painter, row.stars, stars, ON_MEDAL, opacity)
