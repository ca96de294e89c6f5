"""Draws one frame of the win, back to front. The table begins it, and the next scene goes on."""

from collections.abc import Callable
from math import cos, radians, sin
from typing import NamedTuple

from pygame import Surface

from lcr_game.ui.render.art.recipes import Soft, art
from lcr_game.ui.render.art.shapes import blend
from lcr_game.ui.render.art.svg import sketch
from lcr_game.ui.render.easing import mix, on_twos, progress, slow_down
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.table.drawing.frame import Frame
from lcr_game.ui.table.drawing.win import figures, heap
from lcr_game.ui.table.drawing.win.amount import draw_amount
from lcr_game.ui.table.show.celebration import COUNTED, ERUPTS, LANDS, Celebration
from lcr_game.ui.table.world.dance_floor import AMOUNT, HERO
from lcr_game.ui.theatre import confetti
from lcr_game.ui.theatre.performance import RoomClock
from lcr_game.ui.theatre.shot import Shot
from lcr_game.words.prizes import Winnings

_SETTLED = 60.0  # By this age all is at rest, which is how reduced motion shows it.
_SUN = HERO.foot - (0, 0.45 * HERO.height)
_RAYS, _DEGREES_A_SECOND = 16, 7
_SUN_PIXELS, _TURNING_SUN, _STILL_SUN = 560, (1900, 1900), (1180, 720)
_ASIDE, _SHRUNK = 470, 0.56  # The winner moves so far, and their heap and amount shrink to this.
_WITH_NO_GPU = 0.4  # So many of the loose chips and the confetti show.


class Win(NamedTuple):
    celebration: Celebration
    won: Winnings
    crowned: frozenset[str]  # They are the defending champions.


def draw_win(frame: Frame, celebration: Celebration, draw_table: Callable[[Frame], None]) -> None:
    """The table fades as the pot erupts. Under reduced motion, the whole win fades in over it."""
    painter, moment, cleared = frame.painter, frame.moment, frame.cleared
    Shot(painter, celebration.camera).draw_room(tick=moment.tick)
    # With no GPU, fading every plate and stack is slow, so the eruption hides a quicker fade.
    gone = cleared * (1 if moment.clock.has_gpu or frame.is_calm else 3.4)
    if gone < 1:
        room, drawn = painter.sprites, set(painter.sprites)
        painter.clear()
        draw_table(frame)
        painter.sprites = room + [s.fainter(1 - gone) for s in painter.sprites if s not in drawn]
    clock = moment.clock._replace(seconds=frame.now, moves=not frame.is_calm)
    # Until the winner has landed, something new appears at every moment.
    if not frame.is_worth_painting(
        "win", (min(frame.now, LANDS), frame.now >= frame.script.seconds)
    ):
        return
    with painter.faded(cleared if frame.is_calm else 1):
        draw_party(painter, Win(celebration, moment.won, moment.crowned), clock, frame.effects)


def draw_party(
    painter: Painter, win: Win, clock: RoomClock, effects: float, aside: float = 0
) -> None:
    """All that flies is behind the figures, and so covers no face. They may move `aside`."""
    if not clock.moves:
        clock = clock._replace(seconds=_SETTLED)
    elif not clock.has_gpu:  # The whole picture changes at once, so every other frame rests.
        clock = clock._replace(seconds=max(ERUPTS, int(clock.seconds * 30) / 30))
    celebration, age = win.celebration, clock.seconds
    stepped = on_twos(age, 1)
    # With no GPU the change of scene hides these changes, which cost too much to show.
    changed = aside if clock.has_gpu else float(aside > 0)
    shrink = mix(1, _SHRUNK, changed)
    share = effects * (1 if clock.has_gpu else _WITH_NO_GPU)
    with painter.moved(-_ASIDE * aside, 0):
        _draw_sun(painter, clock)
    confetti.draw_confetti(painter, age - ERUPTS, 0.25 * share)
    confetti.draw_paper(painter, celebration.pot, age - ERUPTS, share)
    confetti.draw_paper(painter, _SUN, age - COUNTED, share)
    with painter.moved(-_ASIDE * aside, 0):
        painter.reuse(heap.draw_fountain, (*celebration.pot,), stepped, share)
        with painter.scaled((shrink, shrink), HERO.foot):
            heap.draw_heap(painter, celebration.pot, age, share)
    if changed < 0.5:
        with painter.faded(1 - 2 * changed):
            posed = clock._replace(seconds=max(ERUPTS, on_twos(age, 0)), pokes=())
            painter.reuse(figures.draw_crowd, celebration, posed, win.crowned)
    with painter.moved(-_ASIDE * aside, 0):
        posed = clock._replace(seconds=stepped) if stepped > LANDS + 0.3 else clock
        painter.reuse(figures.draw_hero, celebration.hero, posed, win.crowned)
        with painter.scaled((shrink, shrink), AMOUNT.midtop):
            draw_amount(painter, win.won, age)


def _draw_sun(painter: Painter, clock: RoomClock) -> None:
    """Only a GPU can afford to grow it and turn it."""
    theme, risen = painter.theme, slow_down(progress(clock.seconds, ERUPTS, 0.5))
    colour = blend(theme.colours.accent, theme.colours.panel, 0.72 * theme.is_plain)
    width, height = map(painter.pixels, _TURNING_SUN if clock.has_gpu else _STILL_SUN)
    sun = Soft(_sun(colour, theme.is_plain), (_SUN_PIXELS, _SUN_PIXELS), (width, height))
    if clock.has_gpu:
        painter.put(sun, _SUN, 1, risen, angle=_DEGREES_A_SECOND * clock.seconds)
    else:
        painter.put(sun, _SUN, progress(clock.seconds, ERUPTS, 0.2))


@art
def _sun(colour: str, is_plain: bool) -> Surface:
    """A plain one is a star, with no glow."""

    def point(turns: float, reach: float) -> str:
        angle = radians(360 * turns / _RAYS)
        return f"{100 + reach * cos(angle):.2f} {100 + reach * sin(angle):.2f}"

    def fading(name: str, *stops: tuple[float, str, float]) -> str:
        marks = "".join(
            f'<stop offset="{at}" stop-color="{ink}" stop-opacity="{share}"/>'
            for at, ink, share in stops
        )
        place = 'gradientUnits="userSpaceOnUse" cx="100" cy="100" r="100"'
        return f'<radialGradient id="{name}" {place}>{marks}</radialGradient>'

    if is_plain:
        tips = "L".join(f"{point(ray, 96)}L{point(ray + 0.5, 36)}" for ray in range(_RAYS))
        body = f'<path d="M{tips}z" fill="{colour}"/>'
    else:
        pale = blend(colour, "#ffffff", 0.55)
        rays = "".join(f"M100 100L{point(n, 101)}L{point(n + 0.5, 101)}z" for n in range(_RAYS))
        body = fading("glow", (0, pale, 0.95), (0.3, colour, 0.4), (0.7, colour, 0))
        body += fading("rays", (0, pale, 0.95), (0.4, colour, 0.6), (1, colour, 0))
        body += '<circle cx="100" cy="100" r="100" fill="url(#glow)"/>'
        body += f'<path d="{rays}" fill="url(#rays)"/>'
    return sketch(f'<g transform="scale({_SUN_PIXELS / 200})">{body}</g>', _SUN_PIXELS, _SUN_PIXELS)
