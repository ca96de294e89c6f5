"""The chips, the pot and the moving dice in one frame."""

import math
from functools import partial

from pygame import Vector2

from lcr_game.engine import Face
from lcr_game.ui.render.easing import hump, progress, smooth
from lcr_game.ui.table.drawing import felt, seats
from lcr_game.ui.table.drawing.frame import Drawing, Frame
from lcr_game.ui.table.show.cues import Flight
from lcr_game.ui.theatre.shot import Shot
from lcr_game.words import phrases

_GULP_SECONDS = 0.45


def _paths(frame: Frame, flights: list[Flight]) -> list[tuple[felt.ChipPath, float]]:
    """Each comes with how far its chip has got."""
    if not (flights := [flight for flight in flights if not flight.carried_for]):
        return []
    seats, pick = frame.script.seated_before.seats, frame.shot.camera.pick
    ends = {end for flight in flights for end in (flight.source, flight.target) if end}
    grounds: dict[str | None, Vector2] = {None: frame.seating.pot}
    grounds |= {player: pick(seats[frame.players.index(player)].chips_at) for player in ends}
    is_direct = bool(frame.seating.middle.marks)
    return [
        (
            felt.ChipPath(flight, grounds, is_direct, _hands(frame, flight)),
            flight.progress(frame.now),
        )
        for flight in flights
    ]


def chips_in_the_air(frame: Frame) -> list[tuple[felt.ChipPath, float]]:
    return _paths(frame, [f for f in frame.script.flights if f.start < frame.now < f.end])


def draw_paths(frame: Frame) -> None:
    script = frame.script
    cleared = min(script.handover, script.seconds, script.offered)
    flights = [f for f in script.flights if f.start < frame.now < (cleared if f.face else f.end)]
    if frame.aimed and not frame.moment.backer:
        flights = [Flight(-1, frame.aimed, frame.state.roller, Face.WILD)]
    for route, share in _paths(frame, flights):
        route.draw_path(frame.shot, frame.glide(smooth(share)))
        if share < 1 and frame.effects > 0.5:
            route.draw_shadow(frame.shot, share, frame.seating.chip_width)


def _hands(frame: Frame, flight: Flight) -> tuple[Vector2 | None, Vector2 | None]:
    """Where the chip that a die moves is let go, and where it is caught."""
    script = frame.script

    def hand(player: str | None, other: str | None, aside: float, raised: float) -> Vector2 | None:
        if not (player and flight.face):
            return None
        seat = script.seated_before.seats[frame.players.index(player)]
        return seat.hand(aside * script.facing(player, other), raised)

    return hand(flight.source, flight.target, 46, 36), hand(flight.target, flight.source, 14, 30)


def stacks(frame: Frame) -> list[Drawing]:
    hops, drawings, script = _stack_hops(frame), list[Drawing](), frame.script
    jolt = max((hump(progress(frame.now, at, 0.3)) for at in script.jolts), default=0)
    seated = zip(frame.players, script.seated_before.seats, script.seated_after.seats, strict=True)
    for index, (player, before, after) in enumerate(seated):
        if frame.seating.seats[index].stack and frame.chips[player]:
            at = before.chips_at.lerp(after.chips_at, frame.moved[index])
            hop = frame.stir(hops.get(player, 0) + (22 + 7 * (index % 3)) * jolt)
            piles, width = frame.seating.piles(frame.chips[player]), frame.seating.chip_width
            looks = (player, (round(at.x), round(at.y - hop)), width, frame.shot.squash, piles)
            drawings.append((at.y, partial(frame.painter.reuse, seats.draw_stack, *looks)))
    return drawings


def _stack_hops(frame: Frame) -> dict[str | None, float]:
    """A stack hops when it keeps a chip, and dips when one lands on it."""
    now, script = frame.now, frame.script
    hops = {f.target: -5 * hump(progress(now, f.end, 0.16)) for f in script.flights if f.end < now}
    if kept := [at for at in script.keeps if at < now]:
        hops[script.move.before.roller] = 18 * hump(progress(now, kept[-1], 0.2))
    return hops


def swell(frame: Frame, target: str | None) -> float:
    """Rises and falls as a chip lands on a player or, with None, in the pot."""
    landings = (flight.end for flight in frame.script.flights if flight.target == target)
    return frame.stir(max((hump(progress(frame.now, at, 0.26)) for at in landings), default=0))


def draw_pot(frame: Frame) -> None:
    if not frame.is_pot_away:
        landed = [f.end for f in frame.script.flights if not f.target and f.end < frame.now]
        age = progress(frame.now, max(landed, default=-1), _GULP_SECONDS)
        gulp = frame.stir(math.sin(3 * math.pi * age) * (1 - age))  # It squats, and springs back.
        felt.draw_pot(frame.shot, frame.seating, frame.pot, frame.state.total_chips, gulp)


def draw_amount(frame: Frame) -> None:
    """It is drawn after the dice and chips, so that none of them covers it in passing."""
    if frame.pot and not (frame.is_pot_away or frame.is_present_on_offer or frame.banner):
        label = phrases.worth(frame.pot, frame.moment.stakes) or str(frame.pot)
        felt.draw_pot_label(frame.painter, frame.seating.middle, label, swell(frame, None))


def fist_of(frame: Frame, roller: str | None) -> Vector2 | None:
    script = frame.script
    if not roller or script.showdown(frame.now)[0]:
        return None
    return frame.seat_of(roller).hand(40 * script.facing(roller, None), 42)


def draw_thrown(frame: Frame) -> None:
    """The dice tumble until they hop into the row. Reduced motion shows no tumbling."""
    throw, fist = frame.script.throw, fist_of(frame, frame.script.move.before.roller)
    if throw and frame.now < throw.seconds and not frame.is_calm:
        poses = (each.pose_on_twos(frame.now, n) for n, each in enumerate(throw.tumbles))
        felt.draw_moving_dice(frame.shot, frame.die, poses, fist, shadow=frame.effects > 0.5)


def draw_held(frame: Frame) -> None:
    if held := frame.moment.held:
        shot, fist = Shot(frame.painter, held.camera), fist_of(frame, frame.state.roller)
        felt.draw_moving_dice(shot, frame.die, held.poses, fist, shadow=frame.effects > 0.5)
