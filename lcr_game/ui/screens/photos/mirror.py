"""A tall mirror, in which a look is tried on."""

from typing import NamedTuple

from pygame import FRect

from lcr_game.party.people.guests import Guest
from lcr_game.party.people.photos import Photo, PhotoSet
from lcr_game.ui.render.art.poses import Mood
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.text_styles import TextStyle
from lcr_game.ui.screens.photos.patience import Patience
from lcr_game.ui.theatre.actor import Actor, Plate, Spot
from lcr_game.ui.theatre.performance import RoomClock, pose_in

_WIDTH = 340 / 560  # for a height of 1
_NAME = TextStyle(44, 54)


class Reflection(NamedTuple):
    guest: Guest  # One with no name has no plate.
    photo: Photo | None


class Mirror:
    """While the oval is dragged, looks come faster than they can be drawn. It skips to the last."""

    def __init__(self, patience: Patience) -> None:
        self._patience = patience
        self._shown: Reflection | None = None
        self._coming: Reflection | None = None

    def draw(
        self, painter: Painter, box: FRect, wanted: Reflection, mood: Mood, clock: RoomClock
    ) -> None:
        def painted(reflection: Reflection) -> Painter:
            guest, album = reflection.guest, PhotoSet(lambda _guest_id: reflection.photo)
            trial = Painter(painter.stage, painter.theme, album, painter.is_large)
            spot = Spot(box.centerx, box.bottom - 80, 0.7 * box.h)
            plate = Plate(box.w, _NAME, is_lit=True) if guest.name else None
            Actor(guest, spot, pose_in(guest, mood, clock), plate=plate).draw_afresh(trial)
            return trial

        painter.picture("art/mirror", box.center, _WIDTH * box.h)
        while self._shown != wanted:
            self._coming = self._coming or wanted
            if not self._patience.is_ready(painted(self._coming).sprites):
                break
            self._shown, self._coming = self._coming, None
        if self._shown:
            painter.sprites += painted(self._shown).sprites
