"""The winner and the crowd, as they leap from their seats and cheer."""

from lcr_game.ui.render.art.poses import Pose
from lcr_game.ui.render.art.rig import SOLES
from lcr_game.ui.render.easing import hump, mix, progress, smooth
from lcr_game.ui.render.painter import JOINTED_FROM, Painter
from lcr_game.ui.table.drawing.win.heap import give
from lcr_game.ui.table.show.celebration import ERUPTS, SCATTER, Celebration, Reveller
from lcr_game.ui.theatre.actor import Actor, Spot
from lcr_game.ui.theatre.performance import BLEND_SECONDS, RoomClock, pose_at

_STANDING_UP, _HIGHEST = 0.2, 170
_LESS_IN_LARGE_PRINT = 0.16
_POSES_A_SECOND = {True: 200, False: 140}  # A crowd shares them, with a GPU and without.
_RATES = (30, 20, 15, 10)


def draw_crowd(
    painter: Painter, celebration: Celebration, clock: RoomClock, crowned: frozenset[str]
) -> None:
    """They take turns to move, so that a frame has to pose only some of them."""
    crowd = celebration.crowd
    most = _POSES_A_SECOND[clock.has_gpu] / max(1, len(crowd))
    rate = next((rate for rate in _RATES if rate <= most), _RATES[-1])
    for number, reveller in enumerate(crowd):
        posed = _posed_at(reveller, clock.seconds, rate, number * SCATTER % 1)
        if not clock.is_seen:  # One picture has all their art.
            posed = reveller.lands
        looks = (clock._replace(seconds=posed), reveller.guest.id in crowned)
        if posed >= reveller.lands:
            painter.reuse(_draw, reveller, *looks)
            continue
        # Whoever is in the air is carried on between poses, so that the leap itself is smooth.
        there, here = _spot(reveller, posed), _spot(reveller, clock.seconds)
        with painter.moved(here.x - there.x, here.y - there.y):
            painter.reuse(_draw, reveller, *looks)


def _posed_at(reveller: Reveller, age: float, rate: int, turn: float) -> float:
    """Their last act goes round, so its first round is shown again and again."""
    step, first = int(age * rate + turn), int((reveller.cues[-1].start + BLEND_SECONDS) * rate) + 2
    if step > first:
        step = first + (step - first) % round(reveller.round_seconds * rate)
    return max(ERUPTS, (step - turn) / rate)


def draw_hero(painter: Painter, hero: Reveller, clock: RoomClock, crowned: frozenset[str]) -> None:
    """Only a champion has a crown, and it is the one that they came in."""
    # In large print the top line has a card, which would hide their head at the top of a jump.
    size = 1 - _LESS_IN_LARGE_PRINT * painter.is_large * progress(clock.seconds, hero.leaves, 0.3)
    foot = _spot(hero, clock.seconds).foot
    with painter.moved(0, give(clock.seconds)), painter.scaled((size, size), foot):
        _draw(painter, hero, clock, hero.guest.id in crowned)


def _draw(painter: Painter, reveller: Reveller, clock: RoomClock, is_crowned: bool) -> None:
    guest, art_height, age = reveller.guest, reveller.art_height, clock.seconds
    if not clock.moves:
        pose = Pose(reveller.cues[-1].mood)
        Actor(guest, reveller.mark, pose, crown=is_crowned, art_height=art_height).draw(painter)
        return
    spot, lift = _spot(reveller, age), 0.0
    if art_height < JOINTED_FROM:  # It has no joints, so it bounces whole, and in one mood.
        bounce = max(0, age - reveller.lands) / reveller.round_seconds % 1
        pose, lift = Pose(reveller.cues[-1].mood), hump(bounce)
    else:
        pose = pose_at(guest, reveller.cues, age, clock)._replace(blinks=False)
    sitting = reveller.sits_at_home * (1 - _stood(age)) * (art_height >= JOINTED_FROM)
    is_flying = reveller.leaves < age < reveller.lands
    actor = Actor(guest, spot, pose, crown=is_crowned, art_height=art_height, sitting=sitting)
    actor._replace(lift=0.14 * spot.height * lift, is_flying=is_flying).draw_afresh(painter)


def _stood(age: float) -> float:
    return smooth(progress(age, ERUPTS, _STANDING_UP))


def _spot(reveller: Reveller, age: float) -> Spot:
    home, mark = reveller.home, reveller.mark
    flown = progress(age, reveller.leaves, reveller.lands - reveller.leaves)
    if flown == 1:
        return mark
    standing = home.height * (1 + reveller.sits_at_home * _stood(age) * SOLES / 100)
    # From the far side a leap is lower, or their face would go behind the top line.
    headroom = (home.y - standing + mark.y - mark.height) / 2 - _HIGHEST
    rise = min(0.6 * mark.height, max(0.08 * mark.height, headroom))
    return Spot(
        mix(home.x, mark.x, flown),
        mix(home.y, mark.y, flown) - 4 * rise * flown * (1 - flown),
        mix(standing, mark.height, flown),
    )
