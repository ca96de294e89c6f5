"""Draws the guests on the guest list, each with their plate and badges."""

from collections.abc import Mapping
from typing import NamedTuple

from pygame import Vector2

from lcr_game.party.people.guests import Guest
from lcr_game.ui.render import lettering
from lcr_game.ui.render.art.poses import Mood, Pose
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import SAFE, box_at
from lcr_game.ui.screens.set_up.floor_plan import CAMERA, Place, floor_plan
from lcr_game.ui.screens.set_up.walks import Walk, Walks
from lcr_game.ui.table.drawing import seats
from lcr_game.ui.theatre import repertoire
from lcr_game.ui.theatre.actor import Actor, Spot, draw_name_plate, draw_seat
from lcr_game.ui.theatre.performance import Cue, RoomClock, pose_at, pose_in
from lcr_game.ui.theatre.shot import Shot

_BADGE, _EMPTY_CHAIRS = 46, 4


class Figure(NamedTuple):
    """What is to be seen of one guest."""

    guest: Guest
    is_waiting: bool = False  # for a seat
    is_lit: bool = False
    is_watching: bool = False  # They have no part in the game under way.
    goes_first: bool = False
    chips: int | None = None
    is_held: bool = False  # They are being dragged.


def draw_at_rest(painter: Painter, guest: Guest, place: Place) -> None:
    chair = seats.chair_at(place.spot, is_far=True) if place.is_seated else None
    Actor(guest, place.spot, seat=chair).draw(painter)


def draw_empty_chairs(painter: Painter) -> None:
    for place in floor_plan(("",) * _EMPTY_CHAIRS, (), False).seats:
        draw_seat(painter, seats.chair_at(place.spot, is_far=True))


def draw_all(
    painter: Painter, figures: Mapping[str, Figure], walks: Walks, clock: RoomClock
) -> None:
    placed = [(figures[who], walk) for who, walk in walks.of.items() if who in figures]
    actors = [_actor(each, walk, walks.now, clock) for each, walk in placed if not each.is_held]
    actors.sort(key=lambda actor: actor.spot.y)
    behind = sum(actor.spot.y < CAMERA.y for actor in actors)
    for _figure, walk in placed:
        if walk.goal.is_seated:
            draw_seat(painter, seats.chair_at(walk.goal.spot, is_far=True))
    for actor in actors[:behind]:
        actor.draw(painter)
    Shot(painter, CAMERA).draw_far_rim()
    for actor in actors[behind:]:
        actor.draw(painter)
    for figure, walk in placed:
        _draw_label(painter, figure, walk, walks.now)


def draw_held(painter: Painter, guest: Guest, at: Vector2, place: Place) -> None:
    height = place.spot.height
    Actor(guest, Spot(at.x, at.y + height / 2, height), Pose(Mood.CHEERING)).draw(painter)


def _actor(figure: Figure, walk: Walk, now: float, clock: RoomClock) -> Actor:
    guest, done, goal = figure.guest, walk.done(now), walk.goal
    mood = Mood.WAITING if figure.is_watching or figure.chips == 0 else Mood.IDLE
    if not goal.name:
        pose = Pose(mood)  # One of a crowd is a still picture.
    elif done < 1 and walk.is_far:
        facing = 1 if goal.spot.x > walk.origin.x else -1
        pose = pose_at(guest, [Cue(0, Mood.PLEASED, repertoire.WALK, facing)], 0, clock)
    elif figure.is_lit:
        pose = pose_at(guest, [Cue(0, Mood.PLEASED, repertoire.WAVE)], 0, clock)
    else:
        pose = pose_in(guest, mood, clock)
    art_height = goal.spot.height
    return Actor(guest, walk.spot(done), pose, art_height=art_height, sitting=walk.sitting(done))


def _draw_label(painter: Painter, figure: Figure, walk: Walk, now: float) -> None:
    """A plate goes along with someone who shifts, and waits for someone who has far to come."""
    place, done = walk.goal, walk.done(now)
    if not (place.name and place.plate):
        return
    shift = (walk.spot(done).foot - place.spot.foot) * (not walk.is_far)
    with painter.moved(round(shift.x), round(shift.y)):
        if figure.is_waiting and not figure.is_lit:
            painter.card(place.plate, painter.colours.paper, 27)
            ink = painter.colours.ink
        else:
            ink = draw_name_plate(painter, place.plate, is_lit=figure.is_lit)
        painter.block(place.name, place.plate, ink)
        if done == 1 or not walk.is_far:
            _draw_badges(painter, figure, place.spot, place.plate.top)


def _draw_badges(painter: Painter, figure: Figure, spot: Spot, above: float) -> None:
    colours, aside, y = painter.colours, 0.41 * spot.height - _BADGE / 2, above - _BADGE / 2 - 2
    if figure.is_waiting:
        painter.disc((spot.x + aside, y), 36, colours.go, colours.on_go, 2)
        painter.icon("plus", (spot.x + aside, y), 24, colours.on_go)
        return
    if figure.chips is not None:
        seats.draw_count(painter, figure.chips, (spot.x + aside, y), _BADGE, False)
    icons = ["dice"] * figure.goes_first + ["robot"] * figure.guest.plays_itself
    for index, icon in enumerate(icons):
        at = (spot.x - aside, y - index * (_BADGE + 2))
        painter.disc(at, _BADGE, colours.accent, colours.on_accent, 2)
        painter.icon(icon, at, 0.68 * _BADGE, colours.on_accent)


def draw_name_over(painter: Painter, guest: Guest, place: Place) -> None:
    """This is for one of a crowd, while the pointer is on them."""
    name = lettering.fit(guest.name, 36, 500, 44)
    plate = box_at((place.spot.x, place.box.top - 26), name.width + 32, 50).clamp(SAFE)
    painter.block(name, plate, draw_name_plate(painter, plate, is_lit=True))
