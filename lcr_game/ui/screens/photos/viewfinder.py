"""A picture, with an oval to move over a face."""

from typing import TYPE_CHECKING

import pygame
from pygame import FRect, Surface, Vector2

from lcr_game.party.people.photos import Photo
from lcr_game.photos.oval import SHAPE, Oval
from lcr_game.ui.platform.intents import DIRECTIONS, Input, Intent
from lcr_game.ui.render.art.recipes import art, fleeting_art
from lcr_game.ui.render.art.svg import opaque_surface, sketch
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import box_at
from lcr_game.ui.widgets.controls import Controls
from lcr_game.words.devices import Device

if TYPE_CHECKING:
    from lcr_game.photos.pictures import Picture

VIEWFINDER = "viewfinder"
CLOSER = 1 / 1.09
_STEP = 0.06  # of the oval's height
_ZOOM_KEYS = {"+": CLOSER, "=": CLOSER, "-": 1 / CLOSER}
_ZOOM_ACTS = {Input.SCROLL_UP: CLOSER, Input.SCROLL_DOWN: 1 / CLOSER}
_SHOULDERS = {Input.NEXT: CLOSER, Input.PREVIOUS: 1 / CLOSER}
_EDGE = 8  # pixels round the oval, for its line


@fleeting_art
def _as_it_is(surface: Surface) -> Surface:
    """The art cache would keep a whole photo in memory, and every frame of the camera's."""
    return surface.copy()


@art
def _outline(width: int, height: int, colour: str) -> Surface:
    """With marks where the eyes and the mouth belong."""
    x, y = width / 2, height / 2
    oval = f'<ellipse rx="{x}" ry="{y}" fill="none"'
    marks = f"M{-0.62 * x} {-0.1 * y}h{0.4 * x}M{0.22 * x} {-0.1 * y}h{0.4 * x}"
    marks += f"M{-0.25 * x} {0.5 * y}h{0.5 * x}"
    return sketch(
        f'<g transform="translate({x + _EDGE} {y + _EDGE})">'
        f'{oval} stroke="#000" stroke-width="10"/>{oval} stroke="{colour}" stroke-width="5"/>'
        f'<path d="{marks}" stroke="{colour}" stroke-width="3" opacity=".6"/></g>',
        width + 2 * _EDGE,
        height + 2 * _EDGE,
    )


class Viewfinder:
    def __init__(self, picture: "Picture", oval: Oval) -> None:
        self.picture, self.oval = picture, oval
        self._shown = FRect()
        self._photo: tuple[object, Photo] | None = None
        self._surface: tuple[object, Surface] | None = None
        self._grip: Vector2 | None = None  # from the pointer to the oval's middle
        self._pressed_at = Vector2()

    @property
    def photo(self) -> Photo:
        if self._photo is None or self._photo[0] != (self.picture, self.oval):
            self._photo = (self.picture, self.oval), Photo(self.picture.face(self.oval))
        return self._photo[1]

    def zoom(self, factor: float) -> None:
        self.oval = self.oval.scaled(factor)

    def place_of(self, oval: Oval) -> FRect:
        scale = self._shown.w / self.picture.size[0]
        centre = Vector2(oval.x, oval.y) * scale + self._shown.topleft
        return box_at(centre, oval.height * SHAPE * scale, oval.height * scale)

    def take(self, intent: Intent, controls: Controls) -> bool:
        """True if the intent was meant for it. While it has the focus, arrows move the oval."""
        act = intent.act
        if act in (Input.RELEASE, Input.CANCEL):
            if self._grip is not None and intent.at and intent.at.distance_to(self._pressed_at) < 3:
                self.oval = self.oval.moved_to(*self._spot(intent.at))  # a click, not a drag
            self._grip = None
        elif act in _ZOOM_ACTS:
            self.zoom(_ZOOM_ACTS[act])
            return True
        elif intent.at is not None:
            return self._point(act, intent.at, controls)
        elif controls.focus == VIEWFINDER:
            return self._press(intent)
        return False

    def _spot(self, at: Vector2) -> Vector2:
        return (at - self._shown.topleft) * self.picture.size[0] / self._shown.w

    def _point(self, act: Input, at: Vector2, controls: Controls) -> bool:
        if not self._shown:
            return False
        spot = self._spot(at)
        if act == Input.PRESS and self._shown.collidepoint(at):
            middle = Vector2(self.oval.x, self.oval.y)
            self._grip = middle - spot if self.oval.holds(*spot) else Vector2()
            self._pressed_at, controls.focus = at, VIEWFINDER
        if self._grip is None:
            return False
        self.oval = self.oval.moved_to(*(spot + self._grip))
        return True

    def _press(self, intent: Intent) -> bool:
        if intent.act in DIRECTIONS:
            before, step = self.oval, Vector2(DIRECTIONS[intent.act]) * self.oval.height * _STEP
            self.oval = before.moved_to(before.x + step.x, before.y + step.y)
        elif intent.device == Device.PAD and intent.act in _SHOULDERS:
            self.zoom(_SHOULDERS[intent.act])
        elif intent.text in _ZOOM_KEYS:
            if intent.act == Input.KEY:  # it is typed too, and that must not reach a field
                self.zoom(_ZOOM_KEYS[intent.text])
        else:
            return False
        return True

    def draw(self, painter: Painter, box: FRect) -> None:
        """`box` has the picture's shape."""
        self._shown, size = box, (painter.pixels(box.w), painter.pixels(box.h))
        if self._surface is None or self._surface[0] != (self.picture, size):
            surface = pygame.image.frombytes(self.picture.pixels(size), size, "RGB")
            self._surface = (self.picture, size), surface.convert(opaque_surface((1, 1)))
        painter.put(_as_it_is(self._surface[1]), box.center)
        box = self.place_of(self.oval)
        outline = _outline(painter.pixels(box.w), painter.pixels(box.h), painter.colours.accent)
        painter.put(outline, box.center)
