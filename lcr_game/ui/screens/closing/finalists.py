"""The finalists' thrones, for the offer of a grand final and for its entrance."""

from collections.abc import Sequence
from typing import NamedTuple

from lcr_game.party.scores.ledger import Standing
from lcr_game.party.shown import Shown
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import MIDDLE_X, box_at
from lcr_game.ui.render.text_styles import TextStyle
from lcr_game.ui.screens.results.podium import MEDALS, ON_MEDAL, draw_stars
from lcr_game.ui.theatre.actor import Chair, Furniture, Spot, draw_seat
from lcr_game.ui.theatre.tweens import Fade, Instant
from lcr_game.ui.widgets import depth

_PITCH, _FOOT, _HEIGHT = 424, 620, 310
_NAME = TextStyle(56, 72)


class FinalistThrone(NamedTuple):
    """It stands on a plinth that bears its finalist's name."""

    row: Standing
    spot: Spot
    light: Fade
    name: Fade

    def draw(self, painter: Painter, now: Instant) -> None:
        (x, y, _height), stars, opacity = self.spot, self.row.stars, self.name.at(now)
        depth.spotlight(painter, (x, y + 90), _PITCH, y + 90, self.light.at(now))
        depth.plinth(painter, box_at((x, y + 140), _PITCH - 20, 150), MEDALS[1])
        draw_seat(painter, Chair(Furniture.THRONE, self.spot))
        name = box_at((x - 44 * bool(stars), y + 150), 250 if stars else 350, 84)
        tally = box_at((x + 138, y + 148), 0, 44)
        if painter.is_large:  # The stars go under the name.
            name = box_at((x, y + (116 if stars else 146)), 370, 76)
            tally = box_at((x, y + 182), 0, 48)
        painter.words(self.row.guest.name, name, _NAME, ON_MEDAL, opacity=opacity)
        if stars:
            draw_stars(painter, stars, tally, opacity)


def thrones(shown: Shown, players: Sequence[str], *, lit: bool = False) -> list[FinalistThrone]:
    rows = {row.guest.id: row for row in shown.standings}
    return [
        FinalistThrone(
            rows.get(who) or Standing(shown.guests[who], 0, 0, 0),
            Spot(MIDDLE_X + _PITCH * (index - (len(players) - 1) / 2), _FOOT, _HEIGHT),
            light=Fade(lit),
            name=Fade(lit),
        )
        for index, who in enumerate(players)
    ]
