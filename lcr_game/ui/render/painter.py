"""What a screen draws with. It measures in stage units and collects one frame's sprites."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import lru_cache
from typing import Literal, TypeAlias

import pygame
from pygame import FRect, Surface, Vector2

from lcr_game.base import language
from lcr_game.engine import Face
from lcr_game.party.people.guests import Guest
from lcr_game.party.people.photos import PhotoSet
from lcr_game.ui.render import dice, lettering, text
from lcr_game.ui.render.art import figures, photo_heads, portraits, props, scenery, shapes, svg
from lcr_game.ui.render.art.avatars import avatar_in
from lcr_game.ui.render.art.costumes import Dressed, costume_for
from lcr_game.ui.render.art.poses import Mood, Pose
from lcr_game.ui.render.art.recipes import Arguments, Art, Soft, art, fleeting_art
from lcr_game.ui.render.art.rig import SOLES, Look, rig_for
from lcr_game.ui.render.sprites import (
    DARKNESS,
    FOOT,
    MIDDLE,
    TOP_LEFT,
    UNTINTED,
    Cell,
    Composition,
    Pair,
    Role,
    Sprite,
    Tint,
    View,
    sprite_of,
)
from lcr_game.ui.render.stage import Point, Stage
from lcr_game.ui.render.text_styles import TextStyle
from lcr_game.ui.render.theme import Theme

Align: TypeAlias = Literal["left", "centre", "right"]
Setting: TypeAlias = tuple[Stage, Theme, PhotoSet, bool]  # The last is for large print.

JOINTED_FROM = 84  # A smaller figure is one still sprite.
_TIGHTEST_LEADING = 1.08  # so that lines in boxes of their own don't touch
_ALIGN = {"left": 0.0, "centre": 0.5, "right": 1.0}
_AS_IT_IS = nullcontext()


@art
def _line(words: str, size: int, colour: str) -> Surface:
    return shapes.trimmed(text.render(words, size, colour))


@art
def _outlined(words: str, size: int, colour: str, outline: str) -> Surface:
    return shapes.outlined(_line(words, size, colour).draw(), outline, max(1, size // 11))


@art
def _resting_die(die: dice.Die, side: int, edge: int, twist: int) -> Surface:
    return dice.draw_die(die, dice.resting(side, twist), edge, fine=True)


@fleeting_art
def _moving_die(die: dice.Die, orientation: tuple[tuple[float, ...], ...], edge: int) -> Surface:
    x, y, z = map(pygame.Vector3, orientation)
    return dice.draw_die(die, (x, y, z), edge, fine=False)


def _stretched(soft: Soft, zoom: float) -> tuple[Art, Pair]:
    return soft.art, (zoom * soft.size[0] / soft.small[0], zoom * soft.size[1] / soft.small[1])


@lru_cache(maxsize=4)  # A keepsake is painted on stages of its own.
def _reuser(
    stage: Stage, theme: Theme, album: PhotoSet, is_large: bool, spoken: str
) -> Callable[..., list[Sprite]]:
    """`spoken` is part of the key, since what is drawn may say something."""

    @lru_cache(maxsize=640)  # It holds a whole round of a crowd's cheering.
    def sprites_of(draw: Callable[..., None], *arguments: object) -> list[Sprite]:
        draw(painter := Painter(stage, theme, album, is_large, sprites_of), *arguments)
        return painter.sprites

    return sprites_of


class Painter:
    def __init__(
        self,
        stage: Stage,
        theme: Theme,
        album: PhotoSet,
        is_large: bool = False,
        reuser: Callable[..., list[Sprite]] | None = None,
    ) -> None:
        self._sprites_of = reuser or _reuser(stage, theme, album, is_large, language.current())
        self.stage = stage
        self.theme = theme
        self.album = album
        self.is_large = is_large  # large print
        self.colours = theme.colours
        self.sprites: list[Sprite] = []
        self.view: View | None = None
        self._scale = stage.scale
        self._left, self._top = stage.bounds.topleft

    @property
    def setting(self) -> Setting:
        """What has been drawn holds good while this stays the same."""
        return self.stage, self.theme, self.album, self.is_large

    def fresh(self) -> "Painter":
        """Another like it, with no sprites yet."""
        return Painter(*self.setting)

    def pixels(self, length: float) -> int:
        return round(length * self._scale) or 1

    def pixel_at(self, point: Point) -> Pair:
        return (point[0] - self._left) * self._scale, (point[1] - self._top) * self._scale

    @property
    def composition(self) -> Composition:
        return Composition(self.sprites, self.view)

    def put(
        self,
        art: Art | Soft,
        at: Point,
        opacity: float = 1,
        zoom: float = 1,
        role: Role = Role.SCENERY,
        about: object = None,
        *,
        anchor: Pair = MIDDLE,
        angle: float = 0,
        tint: Tint = UNTINTED,
    ) -> None:
        if opacity > 0 and zoom > 0:
            x, y = (at[0] - self._left) * self._scale, (at[1] - self._top) * self._scale
            art, scale = _stretched(art, zoom) if isinstance(art, Soft) else (art, (zoom, zoom))
            self.sprites.append(
                sprite_of((art, x, y, anchor, scale, angle, tint, opacity, role, about, None))
            )

    def stand(self, art: Art, foot: Point, zoom: float, role: Role, about: object = None) -> None:
        """With the middle of its lower edge at `foot`."""
        self.put(art, foot, 1, zoom, role, about, anchor=FOOT)

    def scenery(
        self, art: Art | Soft, corner: Point = (0, 0), opacity: float = 1, cell: Cell | None = None
    ) -> None:
        """Its art and its top left `corner` are measured in pixels of the coarse stage."""
        zoom = self.stage.size[1] / self.stage.coarse.size[1]
        x, y = corner[0] * zoom, corner[1] * zoom
        art, scale = _stretched(art, zoom) if isinstance(art, Soft) else (art, (zoom, zoom))
        self.sprites.append(Sprite(art, x, y, TOP_LEFT, scale, opacity=opacity, cell=cell))

    def soft_backdrop(self) -> None:
        self.scenery(scenery.soft_backdrop(self.theme, self.stage.coarse.size))

    def darken(self, amount: float) -> None:
        """A veil goes over all that has been painted so far."""
        if amount > 0:
            self.sprites.append(Sprite(DARKNESS, 0, 0, TOP_LEFT, self.stage.size, opacity=amount))

    def magnify(self, part: FRect) -> None:
        """The camera closes in on all that has been painted so far, until only `part` shows."""
        left, top = self.pixel_at(part.topleft)
        self.view = View(len(self.sprites), (left, top, part.w * self._scale, part.h * self._scale))

    def clear(self) -> None:
        self.sprites, self.view = [], None

    def moved(self, right: float, down: float) -> AbstractContextManager[None]:
        """All that is painted meanwhile is moved, so it can be reused from frame to frame."""
        if not (right or down):
            return _AS_IT_IS
        return self._changed(Sprite.moved, right * self._scale, down * self._scale)

    def scaled(self, by: Pair, about: Point) -> AbstractContextManager[None]:
        """All that is painted meanwhile is scaled, without any of its art being drawn again."""
        if by == (1, 1):
            return _AS_IT_IS
        return self._changed(Sprite.scaled if min(by) > 0 else None, by, self.pixel_at(about))

    def faded(self, opacity: float) -> AbstractContextManager[None]:
        """All that is painted meanwhile is so much as opaque as it would be."""
        if opacity >= 1:
            return _AS_IT_IS
        return self._changed(Sprite.fainter if opacity > 0 else None, opacity)

    @contextmanager
    def _changed(
        self, change: Callable[[Sprite, *Arguments], Sprite] | None, *arguments: *Arguments
    ) -> Iterator[None]:
        """With no `change`, what is painted meanwhile is dropped."""
        first = len(self.sprites)
        yield
        self.sprites[first:] = (
            [change(s, *arguments) for s in self.sprites[first:]] if change else []
        )

    def reuse(self, draw: Callable[["Painter", *Arguments], None], *arguments: *Arguments) -> None:
        """Call `draw`, or repeat its sprites if it has lately had these arguments."""
        self.sprites += self._sprites_of(draw, *arguments)

    def card(
        self,
        box: FRect,
        fill: str | None,
        radius: float = 20,
        outline: str | None = None,
        line: float = 3,
        opacity: float = 1,
    ) -> None:
        px = self.pixels
        corner = px(min(radius, box.w / 2, box.h / 2))
        surface = shapes.card(px(box.w), px(box.h), corner, fill, outline, px(line))
        self.put(surface, box.center, opacity, 1, Role.CARD, fill)

    def panel(self, box: FRect) -> None:
        self.card(box, self.colours.panel, 32, self.colours.edge)

    def key_cap(self, box: FRect, fill: str, lip: float = 7) -> None:
        px = self.pixels
        corner = px(min(24, box.w / 2, box.h / 3))
        self.put(shapes.key_cap(px(box.w), px(box.h), corner, fill, px(lip)), box.center)

    def disc(
        self,
        centre: Point,
        diameter: float,
        fill: str | None,
        outline: str | None = None,
        line: float = 3,
        opacity: float = 1,
    ) -> None:
        size = self.pixels(diameter)
        surface = shapes.card(size, size, (size + 1) // 2, fill, outline, self.pixels(line))
        self.put(surface, centre, opacity, 1, Role.CARD, fill)

    def glow(self, centre: Point, diameter: float, colour: str, opacity: float = 1) -> None:
        self.put(shapes.glow(self.pixels(diameter), colour, 0.5), centre, opacity)

    def polyline(self, points: list[Point], colour: str, line: float) -> None:
        thick = self.pixels(line)
        places = [(round(x), round(y)) for x, y in map(self.pixel_at, points)]
        left, top = (min(axis) - thick for axis in zip(*places, strict=True))
        shape = tuple((x - left, y - top) for x, y in places)
        self.sprites.append(Sprite(shapes.polyline(shape, colour, thick), left, top, TOP_LEFT))

    def picture(
        self,
        name: str,
        centre: Point,
        width: float,
        opacity: float = 1,
        zoom: float = 1,
        angle: float = 0,
    ) -> None:
        """An SVG under assets/, named without its ending."""
        self.put(
            svg.picture(name, self.pixels(width)),
            centre,
            opacity,
            zoom,
            Role.PICTURE,
            name,
            angle=angle,
        )

    def icon(
        self,
        name: str,
        centre: Point,
        size: float,
        colour: str,
        opacity: float = 1,
        zoom: float = 1,
    ) -> None:
        self.put(svg.icon(name, self.pixels(size), colour), centre, opacity, zoom, Role.ICON, name)

    def chip(self, centre: Point, width: float, squash: float = 0.7, zoom: float = 1) -> None:
        self.put(
            props.chip(self.theme, self.pixels(width), squash), centre, zoom=zoom, role=Role.CHIP
        )

    def pot(self, foot: Point, width: float, squash: float, chips: int) -> None:
        """Each chip is a sprite, so that a pot that fills or empties needs no new art."""
        self.reuse(_pot, (foot[0], foot[1]), width, squash, chips)

    def small_pot(self, centre: Point, width: float) -> None:
        """A few chips in the pot, as a picture of the word."""
        height = props.bowl_levels(round(width), 0.5)[-1]
        self.pot((centre[0], centre[1] + height / 2), width, 0.5, 7)

    def small_stack(self, centre: Point, width: float, chips: int) -> None:
        self.put(props.stack(self.theme, self.pixels(width), 0.5, (chips,)), centre)

    def die(
        self,
        die: dice.Die,
        side: int,
        centre: Point,
        edge: float,
        twist: int = 0,
        opacity: float = 1,
        zoom: float = 1,
        role: Role = Role.DIE,
    ) -> None:
        surface = _resting_die(die, side, self.pixels(edge), twist)
        self.put(surface, centre, opacity, zoom, role, (side, edge))

    def moving_die(
        self, die: dice.Die, orientation: dice.Orientation, centre: Point, edge: float
    ) -> None:
        axes = tuple(tuple(axis) for axis in orientation)
        self.put(_moving_die(die, axes, self.pixels(edge)), centre, role=Role.MOVING_DIE)

    def face(self, face: Face, arrows: bool, centre: Point, edge: float, twist: int = 0) -> None:
        """A die that shows it, as a letter or a picture."""
        die = dice.Die.with_every_face(arrows)
        self.die(die, die.sides_showing(face)[0], centre, edge, twist)

    def mark(self, face: Face, centre: Point, size: float) -> None:
        """A face's picture without its die, in the colour of text."""
        self.put(dice.draw_mark(face, self.pixels(size), self.colours.text), centre)

    def avatar(
        self,
        guest: Guest,
        centre: Point,
        diameter: float,
        mood: Mood = Mood.IDLE,
        opacity: float = 1,
    ) -> None:
        surface = portraits.portrait(self.look_of(guest), guest.ring, self.pixels(diameter), mood)
        self.put(surface, centre, opacity, 1, Role.AVATAR, (guest.id, mood))

    def figure(
        self,
        guest: Guest,
        foot: Point,
        height: float,
        pose: Pose,
        *,
        sitting: float = 0,
        has_legs: bool = True,
        has_hat: bool = True,
        opacity: float = 1,
        art_height: float = 0,
    ) -> tuple[Point, float, float]:
        """Whoever is `sitting` has their hips at `foot`, and so is larger for the same `height`.

        It returns the top of the head, the head's angle, and the length of the figure's unit.
        """
        rig, art_height = rig_for(self.look_of(guest), guest.ring), art_height or height
        tint, about = figures.tint_for(pose), (guest.id, pose.mood)
        if art_height < JOINTED_FROM:
            drawn = JOINTED_FROM // (1 + (2 * art_height <= JOINTED_FROM))
            token, zoom = (
                figures.token(rig, self.pixels(drawn), pose.mood, sitting < 0.5),
                height / drawn,
            )
            self.put(token, foot, opacity, zoom, Role.FIGURE, about, anchor=FOOT, tint=tint)
            return (foot[0], foot[1] - height), 0, height / 100
        legs = SOLES * (1 - sitting)
        unit, placed = height / (100 + legs), rig.placed(pose, sitting if has_legs else None)
        if not has_hat:
            placed = [each for each in placed if each[0] is not rig.avatar.hat]
        x, y = foot[0], foot[1] - legs * unit
        if opacity > 0 and height > 0:
            # Standing up needs no other sheet, since it is chosen for someone halfway up.
            units = unit * self._scale, art_height / (100 + SOLES / 2) * self._scale
            hips, looks = self.pixel_at((x, y)), (tint, opacity, about)
            self.sprites += figures.sprites_for(rig, placed, hips, *units, looks)
        _, right, down, angle, *_ = next(each for each in placed if each[0] is rig.avatar.head)
        eye = rig.avatar.eyes[0]  # A crab's and a frog's are so high that a crown would hide them.
        brow = min(rig.avatar.head.top, eye.y - 1.6 * eye.size - 19)
        top = Vector2(0, brow).rotate(angle) + (right, down)
        return top * unit + (x, y), angle, unit

    def look_of(self, guest: Guest) -> Look:
        photo = self.album.of(guest.id)
        if photo and photo_heads.can_show(photo):
            return Dressed(photo, costume_for(self.theme, guest.picture))
        return avatar_in(self.theme, guest.picture)

    def size_of(self, style: TextStyle | int) -> int:
        """A bare number is for text whose size follows from its box."""
        return style if isinstance(style, int) else style.large if self.is_large else style.usual

    def fit(
        self,
        words: str,
        size: TextStyle | int,
        width: float,
        height: float,
        smallest: int = lettering.SMALLEST,
    ) -> lettering.Block:
        """As `lettering.fit`, but from a larger size in large print."""
        size = self.size_of(size)
        if self.is_large:
            size = max(size, min(lettering.LARGE, int(height / _TIGHTEST_LEADING)))
        return lettering.fit(words, size, width, height, smallest)

    def text(
        self,
        words: str,
        at: Point,
        size: TextStyle | int = 36,
        colour: str | None = None,
        align: Align = "centre",
        opacity: float = 1,
    ) -> None:
        """One line, centred on `at` from top to bottom."""
        size = self.size_of(size)
        line = (words, self.pixels(size), colour or self.colours.text)
        # The letters are aligned, and not the clear margin at each end of their picture.
        x = at[0] + (2 * _ALIGN[align] - 1) * text.margin(line[1]) / self._scale
        self.put(_line(*line), (x, at[1]), opacity, 1, Role.TEXT, line, anchor=(_ALIGN[align], 0.5))

    def fit_label(self, words: str, size: int, width: float, height: float) -> lettering.Block:
        """A label in a wordy language is squeezed, where a name would be shortened."""
        block = self.fit(words, size, width, height)
        return block if block.whole else self.fit(words, size, width, height, lettering.SQUEEZED)

    def block(
        self,
        block: lettering.Block,
        box: FRect,
        colour: str | None = None,
        align: Align = "centre",
        opacity: float = 1,
    ) -> None:
        x, step = box.x + box.w * _ALIGN[align], block.size * lettering.LEADING
        y = box.centery - step * (len(block.lines) - 1) / 2
        for number, line in enumerate(block.lines):
            self.text(line, (x, y + number * step), block.size, colour, align, opacity)

    def headline(
        self,
        words: str,
        box: FRect,
        size: TextStyle | int,
        colour: str | None = None,
        opacity: float = 1,
        zoom: float = 1,
        role: Role = Role.TEXT,
    ) -> None:
        """Outlined, so that it reads over anything."""
        self.reuse(
            _headline, words, (box.x, box.y, box.w, box.h), size, colour, opacity, zoom, role
        )

    def words(
        self,
        words: str,
        box: FRect,
        size: TextStyle | int = 36,
        colour: str | None = None,
        align: Align = "centre",
        opacity: float = 1,
    ) -> None:
        """Text made to fit a box. Use this wherever a name, or a sentence, appears."""
        self.block(self.fit(words, size, box.w, box.h), box, colour, align, opacity)


def _pot(painter: Painter, foot: Point, width: float, squash: float, chips: int) -> None:
    (x, y), across, theme = painter.pixel_at(foot), painter.pixels(width), painter.theme
    painter.stand(props.bowl(theme, across, squash), foot, 1, Role.POT, chips)
    painter.sprites += [chip.moved(x, y) for chip in props.heap(theme, across, squash, chips)]


def _headline(
    painter: Painter,
    words: str,
    place: tuple[float, float, float, float],
    size: TextStyle | int,
    colour: str | None,
    opacity: float,
    zoom: float,
    role: Role,
) -> None:
    box = FRect(place)
    block = painter.fit(words, size, box.w, box.h)
    step = block.size * lettering.LEADING * zoom
    for number, line in enumerate(block.lines):
        about = (line, painter.pixels(block.size), colour or painter.colours.accent)
        y = box.centery + step * (number - (len(block.lines) - 1) / 2)
        # Sentences seldom come twice, but their words do, so each word is drawn by itself.
        for word, middle in text.words_of(line):
            drawn = _outlined(word, *about[1:], painter.colours.panel)
            at = (box.centerx + middle * block.size * zoom, y)
            painter.put(drawn, at, opacity, zoom, role, about)
